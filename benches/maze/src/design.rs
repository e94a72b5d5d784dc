//! What designing costs: beside the picked mazes of version 1, and as mazes grow.

use treadlight_maze::{Difficulty, Spec};
use treadlight_sheets::options::Version;

use crate::{Result, book, kinds};

pub fn report() -> Result<()> {
    println!("| Book of 100 | Seconds, picked | Designed | Ratio |\n|---|--:|--:|--:|");
    for paper in ["6x9", "8.5x11"] {
        let (_, picked) = book::measure(Version::Print1, paper, 100, 3)?;
        let (_, designed) = book::measure(Version::Two, paper, 100, 3)?;
        let ratio = designed / picked;
        println!("| {paper} | {picked:.2} | {designed:.2} | {ratio:.1} |");
    }

    println!("\n| With doors | ms at 30² | ns a cell at 100² | at 1000² | Ratio |");
    println!("|---|--:|--:|--:|--:|");
    for &level in Difficulty::ALL {
        let spec = Spec::new().doors(true).difficulty(level);
        let seconds = |side: u32, seeds| kinds::seconds(&spec.clone().size(side), seeds);
        let usual = 1e3 * seconds(30, 100)?;
        let (small, large) = (1e5 * seconds(100, 50)?, 1e3 * seconds(1000, 2)?);
        let ratio = large / small;
        println!("| {level} | {usual:.1} | {small:.0} | {large:.0} | {ratio:.1} |");
    }
    Ok(())
}
