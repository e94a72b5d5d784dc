//! How fast boards are made, and how hard they are.
//!
//! `cargo bench -p treadlight-mines` takes a sample. With `-- full` it makes 10,000 boards of each
//! stage, 1,000 of each map and 1,000 sections of the strip.

use std::time::Instant;

use treadlight_mines::strip::Section;
use treadlight_mines::{
    Board, GenerateError, HintMix, Layout, Level, Pos, Random, Recipe, campaign, challenge, solve,
};

fn main() {
    let given = |word: &str| std::env::args().any(|argument| argument == word);
    // `cargo test --all-targets` runs this too, without `--bench`.
    if !given("--bench") {
        return;
    }
    let (stages, maps) = if given("full") {
        (10_000, 1000)
    } else {
        (500, 200)
    };
    beside_scatter(stages.max(2000));

    header("Stage");
    for number in 1..=campaign::STAGES {
        row(&number.to_string(), stage(number), stages);
    }
    header("Map");
    for map in challenge::all() {
        row(map.id, &map.recipe, maps);
    }
    let largest = Recipe::custom(40, 30, 420)
        .expect("a valid size")
        .with_hints(HintMix::Everything);
    row(
        "custom 40x30, 420 mines",
        &largest.with_level(Level::Three),
        maps / 10,
    );

    let random = &mut Random::from_seed(0);
    let mut last = Section::first(random).expect("a first section");
    let strip = Sample::of(maps, |_| last.next(random).map(|next| last = next));
    println!("| survival section | {} | | | | |", strip.speed());
}

fn stage(number: u32) -> &'static Recipe {
    &campaign::stage(number).expect("a stage").recipe
}

struct Sample<T> {
    made: Vec<T>,
    /// In milliseconds, in rising order.
    times: Vec<f64>,
}

impl<T> Sample<T> {
    fn of(count: u64, mut make: impl FnMut(&mut Random) -> Result<T, GenerateError>) -> Self {
        let (mut made, mut times) = (Vec::new(), Vec::new());
        for seed in 0..count {
            let started = Instant::now();
            let result = make(&mut Random::from_seed(seed));
            times.push(started.elapsed().as_secs_f64() * 1000.0);
            made.extend(result);
        }
        times.sort_by(f64::total_cmp);
        Self { made, times }
    }

    fn mean_time(&self) -> f64 {
        self.times.iter().sum::<f64>() / self.times.len() as f64
    }

    fn speed(&self) -> String {
        let tries = self.times.len();
        format!(
            "{tries} | {} | {:.2} | {:.2}",
            tries - self.made.len(),
            self.mean_time(),
            self.times[tries * 99 / 100]
        )
    }
}

fn mean<T>(items: &[T], measure: impl Fn(&T) -> u32) -> f64 {
    items
        .iter()
        .map(|item| f64::from(measure(item)))
        .sum::<f64>()
        / items.len() as f64
}

fn beside_scatter(count: u64) {
    println!(
        "| Stage 45 | Tries | Failed | Mean ms | p99 ms | Against scatter | Shortest path | Mines in each quarter, % | Force a guess, % |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|---|--:|");
    let samples = [("scatter", Layout::Scatter), ("fair", Layout::Fair)].map(|(name, layout)| {
        (
            name,
            Sample::of(count, |random| stage(45).generate(layout, random)),
        )
    });
    for (name, sample) in &samples {
        let quarters = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|quarter| {
            format!(
                "{:.1}",
                mean(&sample.made, |board| percent_mined(board, quarter))
            )
        });
        let forces_a_guess =
            |board: &Board| u32::from(!solve::perfect(board).expect("an answer").crossable);
        println!(
            "| {name} | {} | {:.1}× | {:.1} | {} | {:.1} |",
            sample.speed(),
            sample.mean_time() / samples[0].1.mean_time(),
            mean(&sample.made, Board::shortest_path),
            quarters.join(", "),
            100.0 * mean(&sample.made, forces_a_guess),
        );
    }
}

fn percent_mined(board: &Board, (right, lower): (u32, u32)) -> u32 {
    let (width, height) = (board.width() / 2, board.height() / 2);
    let cells = (0..width * height)
        .map(|cell| Pos::new(right * width + cell % width, lower * height + cell / width));
    cells.filter(|&pos| board.is_mine(pos)).count() as u32 * 100 / (width * height)
}

fn header(kind: &str) {
    println!(
        "\n| {kind} | Tries | Failed | Mean ms | p99 ms | Shortest path | Level 1 steps | Level 2 | Level 3 |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
}

/// The speed of fair boards, and the deductions that it takes to clear them.
fn row(name: &str, recipe: &Recipe, count: u64) {
    let sample = Sample::of(count, |random| recipe.generate(Layout::Fair, random));
    let walks: Vec<[u32; 3]> = sample
        .made
        .iter()
        .map(|board| solve::reasoned(board, recipe.level()).deductions)
        .collect();
    let steps = [0, 1, 2].map(|level| format!("{:.1}", mean(&walks, |steps| steps[level])));
    println!(
        "| {name} | {} | {:.1} | {} |",
        sample.speed(),
        mean(&sample.made, Board::shortest_path),
        steps.join(" | ")
    );
}
