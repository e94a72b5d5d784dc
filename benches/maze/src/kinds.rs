//! Doors, other cells, weaving and hidden pictures beside a plain maze, and estimates beside real times.

use std::hint::black_box;

use cpu_time::ProcessTime;
use treadlight_maze::{Algorithm, Difficulty, Error, Goal, Mask, Shape, Spec};

/// A ring with a bar across it and a dot above, so with holes and a part to bridge.
fn outline() -> Result<Mask, Error> {
    Mask::from_fn((200, 240), |x, y| {
        let squared = |centre: u32| x.abs_diff(100).pow(2) + y.abs_diff(centre).pow(2);
        let is_bar = y.abs_diff(140) < 12;
        squared(15) < 15 * 15 || squared(140) < 100 * 100 && (squared(140) > 65 * 65 || is_bar)
    })
}

/// The processor time of a spec, averaged over seeds.
pub fn seconds(spec: &Spec, seeds: u32) -> Result<f64, Error> {
    let clock = ProcessTime::now();
    for seed in 0..seeds {
        black_box(spec.clone().seed(seed.into()).build()?);
    }
    Ok(clock.elapsed().as_secs_f64() / f64::from(seeds))
}

pub fn new_kinds() -> Result<(), Error> {
    let (plain, masked) = (Spec::new(), Spec::new().mask(outline()?));
    let kinds = [
        ("plain", plain.clone()),
        ("doors", plain.clone().doors(true)),
        (
            "doors, longest",
            plain.clone().doors(true).goal(Goal::Longest),
        ),
        (
            "rectangle of hexagons",
            plain.clone().shape(Shape::Hexagon).rectangle(true),
        ),
        (
            "rectangle of triangles",
            plain.clone().shape(Shape::Triangle).rectangle(true),
        ),
        (
            "outline in hexagons, doors",
            masked.clone().shape(Shape::Hexagon).doors(true),
        ),
        (
            "outline in triangles, doors",
            masked.clone().shape(Shape::Triangle).doors(true),
        ),
        ("woven", plain.weave(100)),
        ("hidden picture", masked.hidden(true)),
    ];
    println!(
        "| Kind | ms at 100² | Time ÷ plain | ns a cell at 100² | at 316² | at 1000² |\n|---|--:|--:|--:|--:|--:|"
    );
    let mut plain_seconds = None;
    for (name, spec) in kinds {
        let small = seconds(&spec.clone().size(100), 50)?;
        print!(
            "| {name} | {:.2} | {:.1} |",
            1e3 * small,
            small / *plain_seconds.get_or_insert(small)
        );
        for (side, seeds) in [(100, 50), (316, 5), (1000, 2)] {
            let spec = spec.clone().size(side);
            print!(
                " {:.0} |",
                1e9 * seconds(&spec, seeds)? / spec.cell_count()? as f64
            );
        }
        println!();
    }
    Ok(())
}

pub fn estimates() -> Result<(), Error> {
    let mut floors: Vec<_> = Shape::ALL
        .iter()
        .map(|&shape| (shape.to_string(), Spec::new().shape(shape).size(50)))
        .collect();
    floors.push(("square 15".into(), Spec::new().size(15)));
    floors.push(("square 200".into(), Spec::new().size(200)));
    floors.push(("strip".into(), Spec::new().size((200, 3))));
    floors.push(("outline".into(), Spec::new().mask(outline()?).size(100)));
    type Change = fn(Spec) -> Spec;
    let changes: [(&str, Change); 10] = [
        ("plain", |spec| spec),
        ("kruskal", |spec| spec.algorithm(Algorithm::Kruskal)),
        ("wilson", |spec| spec.algorithm(Algorithm::Wilson)),
        ("aldous-broder", |spec| {
            spec.algorithm(Algorithm::AldousBroder)
        }),
        ("hard", |spec| spec.difficulty(Difficulty::Hard)),
        ("longest, loops 10", |spec| {
            spec.goal(Goal::Longest).loops(10)
        }),
        ("longest, loops 100", |spec| {
            spec.goal(Goal::Longest).loops(100)
        }),
        ("the same, wilson", |spec| {
            spec.goal(Goal::Longest)
                .loops(100)
                .algorithm(Algorithm::Wilson)
        }),
        ("longest, loops 100, doors", |spec| {
            spec.goal(Goal::Longest).loops(100).doors(true)
        }),
        ("woven", |spec| spec.weave(100)),
    ];
    println!(
        "\n| Time ÷ estimate | {} |",
        changes.map(|(name, _)| name).join(" | ")
    );
    println!("|---|{}", "--:|".repeat(changes.len()));
    for (name, floor) in floors {
        print!("| {name} |");
        for (_, change) in changes {
            let spec = change(floor.clone());
            match spec.cost() {
                Ok(cost) => print!(" {:.1} |", 1e9 * seconds(&spec, 4)? / cost as f64),
                Err(_) => print!(" |"),
            }
        }
        println!();
    }
    Ok(())
}
