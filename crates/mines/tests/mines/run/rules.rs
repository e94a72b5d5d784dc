use treadlight_mines::{
    Pos, Shows, State, campaign,
    run::{
        Action, Ending, Entry, Event, Item, LogError, MAX_ACTIONS, Mark, Phase, Refusal, Run, Terms,
    },
};

use super::{Game, deal};

const FIELD: &str = "...*.. .*.... ...... ......";

fn refused(why: Refusal) -> Vec<Event> {
    vec![Event::Refused(why)]
}

/// All three factors, 100 seconds, one spare life and plenty of items.
fn full_terms() -> Terms {
    let mut terms = Terms::campaign(6).unwrap();
    terms.seconds = Some(100);
    terms.grant.lives = 1;
    let items = &mut terms.grant.items;
    (items.lens, items.scope, items.radar, items.hammer) = (30, 30, 30, 1);
    terms
}

#[test]
fn the_opening_and_the_goal_are_known_from_the_outset() {
    let game = Game::on(FIELD, full_terms());
    assert_eq!(game.picture(), "...??? .*.??? ...??? ?????.");
    assert_eq!(game.tile(1, 1).hint.unwrap().shows, Shows::Count(1));
    assert_eq!(game.tile(5, 3).hint, None);
    assert_eq!(game.sight().mines, Some(2));
}

#[test]
fn standing_on_a_cell_shows_the_hints_around_it_for_good() {
    let mut game = Game::on(FIELD, full_terms());
    game.walk("rrdrlull");
    assert_eq!(game.picture(), "...oo? .*..o? ...oo? ?????.");
}

#[test]
fn a_mine_costs_a_life_and_the_way_walked_and_then_blocks() {
    let mut game = Game::on(FIELD, full_terms());
    assert_eq!(game.walk("rrr"), [Event::Blast(Pos::new(3, 0))]);
    assert_eq!(game.picture(), "...*?? .*.o?? ...??? ?????.");
    assert_eq!(
        (game.sight().position, game.sight().supplies.lives),
        (Pos::new(0, 0), 0)
    );
    assert_eq!(game.walk("rrr"), refused(Refusal::Blocked));
    assert_eq!(
        (game.sight().steps, game.sight().phase),
        (5, Phase::Playing)
    );
}

#[test]
fn a_mine_with_no_spare_life_ends_the_run() {
    let mut game = Game::on(FIELD, Terms::default());
    game.walk("rrr");
    assert_eq!(game.run.phase(), Phase::Over(Ending::Mine));
    assert_eq!(game.walk("d"), refused(Refusal::NotNow));
}

#[test]
fn walls_and_edges_refuse_a_step() {
    let mut game = Game::on(".#.. ....", full_terms());
    assert_eq!(game.walk("r"), refused(Refusal::Blocked));
    assert_eq!(game.walk("dd"), refused(Refusal::Blocked));
    assert_eq!(
        game.act(Action::Step(Pos::new(2, 1))),
        refused(Refusal::NotAdjacent)
    );
    assert_eq!(game.sight().steps, 1);
}

#[test]
fn time_runs_out_at_the_limit_and_never_runs_backwards() {
    let mut game = Game::on(FIELD, full_terms());
    game.wait(99_999);
    game.wait(-50_000);
    assert_eq!(
        (game.run.phase(), game.sight().elapsed),
        (Phase::Playing, 99_999)
    );
    game.now = 500_000;
    assert_eq!(game.walk("r"), refused(Refusal::NotNow));
    assert_eq!(
        (game.run.phase(), game.run.time()),
        (Phase::Over(Ending::Time), 100_000)
    );
}

#[test]
fn pauses_and_stalls_do_not_count() {
    let mut terms = full_terms();
    terms.pausable = true;
    let mut game = Game::on(FIELD, terms);
    game.wait(1_000);
    game.act(Action::Pause);
    game.wait(900_000);
    assert_eq!(
        (game.walk("r"), game.run.deadline()),
        (refused(Refusal::NotNow), None)
    );
    game.act(Action::Unpause);
    game.now += 60_000;
    game.apply(Entry::Stall(game.now));
    game.wait(500);
    assert_eq!(game.sight().elapsed, 1_500);
}

#[test]
fn each_item_acts_on_its_own_cells_and_is_kept_when_there_are_none() {
    let grid = "...*... ....... ....... ....... ....... .......";
    for (item, uses, picture) in [
        (
            Item::Lens,
            10,
            "...oo?? ...oo?? ...oo?? ooooo?? ooooo?? ??????.",
        ),
        (
            Item::Scope,
            10,
            "...o.?? ...o.?? ...o.?? .ooo.?? .....?? ??????.",
        ),
        (
            Item::Radar,
            5,
            "...o??? ....??? ....??? ?...??? ??????? ??????.",
        ),
    ] {
        let mut game = Game::on(grid, full_terms());
        game.walk("rrdd");
        let mut used = 0;
        while game.act(Action::Use(item)) != refused(Refusal::NoTarget) {
            used += 1;
        }
        let items = game.sight().supplies.items;
        assert_eq!(game.picture(), picture);
        assert_eq!(items.lens + items.scope + items.radar, 90 - used);
        assert_eq!(used, uses);
    }
    let mut game = Game::on(grid, Terms::default());
    game.walk("rr");
    assert_eq!(game.act(Action::Use(Item::Radar)), refused(Refusal::NoItem));
}

#[test]
fn the_hammer_turns_a_wall_beside_the_player_into_a_plain_safe_cell() {
    let mut game = Game::on(".#*. .#.. ....", full_terms());
    let hammer = |x, y| Action::Hammer(Pos::new(x, y));
    assert_eq!(game.act(hammer(1, 1)), refused(Refusal::NotAdjacent));
    assert_eq!(game.act(hammer(1, 0)), [Event::Hammered(Pos::new(1, 0))]);
    assert_eq!(
        (game.tile(1, 0).state, game.tile(1, 0).hint.unwrap().shows),
        (State::Safe, Shows::Count(1))
    );
    game.walk("r");
    assert_eq!(game.act(hammer(1, 1)), refused(Refusal::NoItem));
    assert_eq!(game.sight().view().0.broken_walls, [Pos::new(1, 0)]);
}

#[test]
fn marks_are_notes_that_fade_the_hints_they_agree_with() {
    let mut game = Game::on(FIELD, full_terms());
    let mark = |y, mark| Action::Mark(vec![Pos::new(3, y), Pos::new(0, 0)], Some(mark));
    game.act(mark(0, Mark::Mine));
    game.act(mark(1, Mark::Mine));
    assert!(game.tile(0, 0).spent && !game.tile(2, 0).spent);
    game.act(mark(1, Mark::Safe));
    assert!(game.tile(2, 0).spent);
    assert_eq!(game.tile(0, 0).mark, None);
    assert_eq!(game.walk("rrr"), [Event::Blast(Pos::new(3, 0))]);
}

#[test]
fn the_score_has_three_factors() {
    let tally = |item: bool, way: &str| {
        let mut game = Game::on("...*. ..... .....", full_terms());
        game.wait(10_500);
        game.walk("rr");
        if item {
            game.act(Action::Use(Item::Lens));
        }
        game.walk(way);
        let tally = game.sight().tally.unwrap();
        let factors = [
            tally.factors.no_items,
            tally.factors.full_clear,
            tally.factors.moves,
        ];
        (tally.base, factors.map(Option::unwrap), tally.total)
    };
    assert_eq!(
        tally(false, "drrudldr"),
        (50 * 14 + 89, [125, 200, 150], 2958)
    );
    assert_eq!(tally(true, "ddrr"), (50 * 11 + 89, [100, 100, 150], 958));
    // A blast forfeits the full clear, and 17 steps are within 6 + 1.5 × 8.
    assert_eq!(tally(false, "rrrdrrudldlrlrr").1, [125, 100, 130]);
}

#[test]
fn lives_items_and_score_carry_on_and_no_clock_runs_between_stages() {
    let mut game = Game::on(FIELD, Terms::campaign(1).unwrap());
    let second = || deal(FIELD, Terms::campaign(2).unwrap());
    assert_eq!(
        game.run.apply(&Entry::deal(second(), 0)),
        Err(LogError::OutOfTurn)
    );
    game.walk("rrrdddrrrrr");
    let (score, tally) = (game.run.score(), game.sight().tally.unwrap());
    assert_eq!((score, tally.factors.no_items), (tally.base, None));
    game.wait(9_000_000);
    game.apply(Entry::deal(second(), game.now));
    let sight = game.sight();
    assert_eq!(
        (
            sight.score,
            sight.elapsed,
            sight.supplies.lives,
            sight.supplies.items.lens
        ),
        (score, 0, 4, 10)
    );
}

#[test]
fn the_last_stage_wins_the_campaign() {
    let mut game = Game::on(FIELD, Terms::campaign(campaign::STAGES).unwrap());
    game.walk("dddrrrrr");
    assert_eq!(game.run.phase(), Phase::Over(Ending::Won));
}

#[test]
fn a_run_ends_at_its_limit_of_actions() {
    let mut game = Game::on(FIELD, Terms::default());
    let idle = game.run.decide(Action::Next, 0, 0, &mut game.random);
    for _ in 1..MAX_ACTIONS {
        game.run.apply(&idle).unwrap();
    }
    assert_eq!(game.run.phase(), Phase::Playing);
    game.apply(idle);
    assert_eq!(game.run.phase(), Phase::Over(Ending::ActionLimit));
}

#[test]
fn a_log_that_breaks_the_rules_is_refused() {
    let mut game = Game::on(FIELD, full_terms());
    let far_pick = r#"{"act":{"at":0,"action":{"use":"radar"},"picked":[4,2]}}"#;
    assert_eq!(
        game.run.apply(&serde_json::from_str(far_pick).unwrap()),
        Err(LogError::IllegalPick)
    );
    let newer = serde_json::to_string(&game.log[0])
        .unwrap()
        .replace(r#""rules":1"#, r#""rules":2"#);
    assert_eq!(
        Run::begin(&serde_json::from_str(&newer).unwrap()).err(),
        Some(LogError::UnknownRules(2))
    );
}
