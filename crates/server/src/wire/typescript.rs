//! Keeps the browser's copies of the wire types and the hint shapes fresh.

use serde::Serialize;
use serde_json::json;
use treadlight_mines::{
    Shape, Shows, State,
    run::{Ending, Item, Mark, Refusal},
    strip::PickupKind,
};

use super::{cells::*, frame::*, messages::*};
use crate::{
    archive::{BlastReview, Replay, Review, Verdict, api::RunSummary},
    mode::Mode,
    testing::{assert_generated, declarations},
};

fn union(words: impl IntoIterator<Item = impl Serialize>) -> String {
    let words: Vec<_> = words
        .into_iter()
        .map(|word| json!(word).to_string())
        .collect();
    words.join(" | ")
}

#[test]
fn the_wire_types_are_fresh() {
    use {Ending as E, PickupKind as P, Refusal as R, Shows::*};
    let shapes = union(Shape::fixed().map(Shape::name).chain(["free"]));
    let signs = union([Odd, Even, Highest, High, Low, Lowest, Sum]);
    let words = [
        (
            "State",
            union([
                State::Hidden,
                State::Seen,
                State::Safe,
                State::Mine,
                State::Wall,
            ]),
        ),
        ("Mark", union([Mark::Mine, Mark::Safe])),
        ("Item", union([Item::Lens, Item::Scope, Item::Radar])),
        (
            "PickupKind",
            union([P::Lens, P::Scope, P::Radar, P::Hammer, P::Life, P::Slow]),
        ),
        (
            "Ending",
            union([
                E::Won,
                E::Mine,
                E::Time,
                E::LeftBehind,
                E::GaveUp,
                E::ActionLimit,
            ]),
        ),
        (
            "Refusal",
            union([
                R::Blocked,
                R::NotAdjacent,
                R::Stale,
                R::NoItem,
                R::NoTarget,
                R::NotNow,
            ]),
        ),
        (
            "Hint",
            format!("{{ shape: {shapes}, cells?: [number, number][], shows: number | {signs} }}"),
        ),
    ];
    let words = words.map(|(name, meaning)| format!("export type {name} = {meaning};\n\n"));
    #[rustfmt::skip]
    let types = declarations![
        Pos, Mode, Request, Action, Reply, Notice, RunInfo, StageInfo, Supplies, Frame, Status,
        Phase, Bonuses, Window, Pickup, Tally, Upcoming, Cell, Event, RunResult, Deduction, Review,
        BlastReview, Verdict, RunSummary, Replay,
    ];
    assert_generated("types/wire.d.ts", &(words.concat() + &types));
}

#[test]
fn the_hint_shapes_are_fresh() {
    let rows = Shape::fixed().map(|shape| {
        let offsets: Vec<_> = shape.offsets().collect();
        format!("  {}: {},\n", shape.name(), json!(offsets))
    });
    let about = "/**\n * The offsets that each fixed shape counts.\n * @type {Record<string, [number, number][]>}\n */";
    assert_generated(
        "shapes.js",
        &format!(
            "{about}\nexport const SHAPES = {{\n{}}};\n",
            rows.collect::<String>()
        ),
    );
}
