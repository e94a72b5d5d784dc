//! `treadlight mines generate`.

use anyhow::Result;
use treadlight_maze::Size;
use treadlight_mines::{HintMix, Layout, Level, Random, Recipe, campaign, challenge};

use super::Format;
use crate::{choice::named, output, seed};

const MAX_COUNT: i64 = 10_000_000;

const EXAMPLES: &str = "Examples:
  treadlight mines generate --stage 45 --seed 7
  treadlight mines generate --challenge expert-05 --format json
  treadlight mines generate --size 20x12 --mines 70 --hints everything --level 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// A stage of the campaign, from 1 to 45
    #[arg(long, value_name = "N", default_value_t = 1, group = "kind")]
    stage: u32,

    /// A named map, such as beginner-01 or labyrinth-03
    #[arg(long, value_name = "MAP", group = "kind")]
    challenge: Option<String>,

    /// A custom board of this size, up to 40x30
    #[arg(long, value_name = "WxH", group = "kind", requires = "mines", value_parser = size)]
    size: Option<Size>,

    /// How many mines the custom board holds
    #[arg(long, value_name = "N", requires = "size", conflicts_with_all = ["stage", "challenge"])]
    mines: Option<u32>,

    /// The custom board's hints; each mix adds to the one before [default: plain]
    #[arg(long, value_name = "MIX", requires = "size", conflicts_with_all = ["stage", "challenge"])]
    #[arg(value_parser = named(HintMix::ALL, HintMix::name))]
    hints: Option<HintMix>,

    /// The level of deduction, from 1 to 3, that the custom board should call for [default: at most 2]
    #[arg(long, value_name = "N", requires = "size", conflicts_with_all = ["stage", "challenge"])]
    level: Option<u32>,

    /// A fair board never forces a guess; a scattered one may
    #[arg(long, default_value = "fair", value_parser = named(Layout::ALL, Layout::name))]
    layout: Layout,

    /// The same options and seed always give the same board [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many boards, with seeds that count up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=MAX_COUNT))]
    count: u32,

    /// Text is a grid of . safe, * mine and # wall; JSON has the hints too, one board a line
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|_| {
        let (least, width, height) = (Recipe::MIN_SIDE, Recipe::MAX_WIDTH, Recipe::MAX_HEIGHT);
        format!("write a width and a height from {least}x{least} to {width}x{height}, such as 12x9")
    })
}

pub fn run(args: &Args) -> Result<()> {
    let recipe = recipe(args)?;
    seed::given_or_random(args.seed, |seed| write(args, &recipe, seed))
}

fn write(args: &Args, recipe: &Recipe, first_seed: u64) -> Result<()> {
    output::write_to(None, |out| {
        for index in 0..args.count {
            let random = &mut Random::from_seed(first_seed.wrapping_add(index.into()));
            let board = recipe.generate(args.layout, random)?;
            match args.format {
                Format::Json => writeln!(out, "{}", serde_json::to_string(&board)?)?,
                Format::Text if index == 0 => write!(out, "{board}")?,
                Format::Text => write!(out, "\n{board}")?,
            }
        }
        Ok(())
    })
}

fn recipe(args: &Args) -> Result<Recipe> {
    if let Some(map) = &args.challenge {
        return Ok(challenge::named(map)?.recipe.clone());
    }
    let (Some(size), Some(mines)) = (args.size, args.mines) else {
        return Ok(campaign::stage(args.stage)?.recipe.clone());
    };
    let recipe =
        Recipe::custom(size.width, size.height, mines)?.with_hints(args.hints.unwrap_or_default());
    Ok(match args.level {
        Some(level) => recipe.with_level(Level::try_from(level)?),
        None => recipe,
    })
}
