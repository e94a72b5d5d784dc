//! The coach's proofs in words. `cargo test -p treadlight-pages proofs -- --nocapture` prints one of each kind.

use std::{collections::BTreeMap, fmt::Display};

use treadlight_mines::{
    Board, Cell, Layout, Random, State, View, challenge,
    explain::{
        self, Deduction, Reason,
        narration::{Sentence, narrate},
    },
    journey,
};
use treadlight_pages::Language;

/// Every proof that the coach gives on the way across.
fn proofs(board: &Board) -> Vec<(Vec<Deduction>, Vec<Sentence>)> {
    let (mut view, mut all) = (View::at_start(board), Vec::new());
    while let Some(proof) = explain::safe_step(&view).filter(|_| view.player != board.goal()) {
        all.push((proof.deductions.clone(), narrate(&view, &proof)));
        view.player = proof.cell;
        for (index, cell) in (0..).zip(&mut view.cells) {
            let pos = [index % view.width, index / view.width].into();
            let (hint, Cell { state, .. }) = (board.hint(pos), *cell);
            if pos == proof.cell {
                *cell = Cell {
                    state: State::Safe,
                    hint,
                };
            } else if pos.x.abs_diff(proof.cell.x) <= 1
                && pos.y.abs_diff(proof.cell.y) <= 1
                && hint.is_some()
            {
                *cell = Cell {
                    state: if state == State::Hidden {
                        State::Seen
                    } else {
                        state
                    },
                    hint,
                };
            }
        }
    }
    all
}

fn check(deduction: &Deduction, sentence: &Sentence, samples: &mut BTreeMap<&str, String>) {
    let supposes = matches!(
        deduction.reason,
        Reason::SupposeClash { .. } | Reason::SupposeTotal { .. } | Reason::SupposeBlocked { .. }
    );
    let ends_broken = sentence
        .steps
        .last()
        .is_some_and(|last| last.key.starts_with("proof.broken_"));
    assert_eq!(supposes, ends_broken, "{sentence:?}");
    assert_eq!(sentence.letters.len(), sentence.hints.len());

    let worded = |language: Language| {
        let values = sentence.values_with(language.text("proof.or"));
        let values = values
            .iter()
            .map(|(name, value)| (*name, value as &dyn Display));
        language.format(sentence.key, &Vec::from_iter(values))
    };
    let texts = Vec::from_iter(Language::all().map(worded));
    for text in &texts {
        assert!(!text.contains(['{', '[']), "{}: {text}", sentence.key);
        let names_all = sentence.letters.iter().all(|letter| text.contains(letter));
        assert!(
            names_all || supposes || sentence.key.contains("exhaustion"),
            "{text} {:?}",
            sentence.letters
        );
    }
    samples.insert(sentence.key, texts.join("\n"));
    for (deduction, sentence) in deduction.steps.iter().zip(&sentence.steps) {
        check(deduction, sentence, samples);
    }
}

#[test]
fn every_sentence_names_its_hints_and_every_supposition_ends_in_what_breaks() {
    let journey = (1..=journey::count()).map(|number| journey::board(number).unwrap());
    let expert = challenge::all()
        .iter()
        .filter(|map| map.id.starts_with("expert"));
    let maps = expert.map(|map| {
        map.recipe
            .generate(Layout::Fair, &mut Random::from_seed(1))
            .unwrap()
    });
    let mut samples = BTreeMap::new();
    for (deductions, sentences) in journey.chain(maps).flat_map(|board| proofs(&board)) {
        assert_eq!(deductions.len(), sentences.len());
        for (deduction, sentence) in deductions.iter().zip(&sentences) {
            check(deduction, sentence, &mut samples);
        }
    }
    assert!(samples.len() >= 30, "{:?}", samples.keys());
    samples.values().for_each(|text| println!("{text}"));
}
