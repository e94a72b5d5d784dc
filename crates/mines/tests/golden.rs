//! A seed gives the same board in every release. If one of these fails, undo the change: shared
//! links and seeds would show other boards. The order in which the reasoner works is part of this,
//! as it decides where a board is repaired.

use serde::Serialize;
use treadlight_mines::strip::Section;
use treadlight_mines::{HintMix, Layout, Level, Random, Recipe, campaign, challenge};

/// FNV-1a of the JSON.
fn digest(value: &impl Serialize) -> u64 {
    let json = serde_json::to_string(value).unwrap();
    json.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn digests<'a>(recipes: impl Iterator<Item = &'a Recipe> + Clone) -> [u64; 2] {
    [Layout::Fair, Layout::Scatter].map(|layout| {
        let boards = |recipe: &Recipe| {
            [1, u64::MAX].map(|seed| {
                recipe
                    .generate(layout, &mut Random::from_seed(seed))
                    .unwrap()
            })
        };
        digest(&recipes.clone().map(boards).collect::<Vec<_>>())
    })
}

#[test]
fn the_stream_is_chacha12() {
    // The published test vector for a key and nonce of zeros begins 9b f4 9a 6a.
    assert_eq!(Random::from_seed(0).below(1 << 31), 0x6a9a_f49b >> 1);
}

#[test]
fn stages() {
    assert_eq!(
        digests((1..=campaign::STAGES).map(|number| &campaign::stage(number).unwrap().recipe)),
        [0x26cc_3ad0_a1fa_dfd4, 0xed94_aa8d_4dfa_2b4d]
    );
}

#[test]
fn maps() {
    assert_eq!(
        digests(challenge::all().iter().map(|map| &map.recipe)),
        [0x8afc_38e5_0e99_f51f, 0x25ae_f406_678b_1eee]
    );
}

#[test]
fn custom_boards() {
    let mut recipes = vec![Recipe::custom(16, 12, 60).unwrap()];
    for hints in [
        HintMix::Plain,
        HintMix::Lines,
        HintMix::Shapes,
        HintMix::Parity,
        HintMix::Everything,
    ] {
        let plain = Recipe::custom(12, 9, 33).unwrap();
        recipes.extend(
            [Level::One, Level::Two, Level::Three]
                .map(|level| plain.clone().with_hints(hints).with_level(level)),
        );
    }
    assert_eq!(
        digests(recipes.iter()),
        [0xdd99_e106_bee4_3bf4, 0xc775_c7b6_4795_6f8d]
    );
}

#[test]
fn the_strip() {
    let random = &mut Random::from_seed(1);
    let sections =
        std::iter::successors(Section::first(random).ok(), |last| last.next(random).ok());
    assert_eq!(
        digest(&sections.take(12).collect::<Vec<_>>()),
        0x6049_1c4d_354a_1d88
    );
}
