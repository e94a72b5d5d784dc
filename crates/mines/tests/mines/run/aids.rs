//! Chords, counts of what a hint lacks, undo and medals.

use treadlight_mines::{
    Pos, State, explain, journey,
    run::{Action, Deal, Event, Mark, Refusal, Terms},
};

use super::{Game, restored};

/// The opening proves the mine at [2, 3] and the cells beside it.
const GRID: &str = "...... ...... ...... ..*... ...... ......";

fn judged() -> Terms {
    let mut terms = Terms::default();
    (
        terms.grant.lives,
        terms.pausable,
        terms.medals,
        terms.full_clear,
    ) = (9, true, true, true);
    terms
}

fn mark(game: &mut Game, x: u32, y: u32, mark: Mark) {
    game.act(Action::Mark(vec![Pos::new(x, y)], Some(mark)));
}

#[test]
fn a_chord_trusts_marks_but_not_maybes() {
    let (mut game, one) = (Game::on(GRID, judged()), Pos::new(1, 2));
    let (mine, beside) = (Pos::new(2, 3), vec![Pos::new(0, 3), Pos::new(1, 3)]);
    assert_eq!(
        game.sight().chord(Pos::new(0, 2)),
        Some((beside.clone(), Mark::Safe))
    );
    mark(&mut game, 2, 3, Mark::MaybeA);
    assert_eq!(game.sight().chord(one), None);
    mark(&mut game, 2, 3, Mark::Mine);
    assert_eq!(game.sight().chord(one), Some((beside.clone(), Mark::Safe)));
    game.act(Action::Undo);
    game.act(Action::Mark(beside, Some(Mark::Safe)));
    assert_eq!(game.sight().chord(one), Some((vec![mine], Mark::Mine)));
}

#[test]
fn a_number_lacks_less_with_each_mark_even_a_wrong_one() {
    let mut game = Game::on(GRID, judged());
    for (x, lacks) in [(0, 0), (1, -1)] {
        let before = game.sight();
        mark(&mut game, x, 3, Mark::Mine);
        assert!(
            game.sight()
                .lacks(Some(&before))
                .contains(&(Pos::new(1, 2), lacks))
        );
    }
}

#[test]
fn undo_takes_back_steps_and_blasts_and_survives_a_reload() {
    let mut game = Game::on(GRID, judged());
    game.walk("rrdd");
    let before = (game.picture(), game.sight().position, game.sight().supplies);
    assert_eq!(game.walk("d"), [Event::Blast(Pos::new(2, 3))]);
    game.run = restored(&game.log);
    game.act(Action::Undo);
    assert_eq!(
        (game.picture(), game.sight().position, game.sight().supplies),
        before
    );
    (0..4).for_each(|_| assert_eq!(game.act(Action::Undo), []));
    assert_eq!(game.picture(), Game::on(GRID, judged()).picture());
    assert!(matches!(game.act(Action::Undo)[..], [Event::Refused(_)]));
}

#[test]
fn a_ranked_run_has_no_undo() {
    let mut game = Game::on(GRID, Terms::campaign(1).unwrap());
    game.walk("r");
    assert_eq!(game.act(Action::Undo), [Event::Refused(Refusal::NotNow)]);
}

#[test]
fn a_lucky_guess_is_known_and_undo_does_not_hide_it() {
    let mut game = Game::on(GRID, judged());
    game.walk("rrrrrddddd");
    assert_eq!(game.sight().medals.unwrap().guesses, []);

    // The mine could as well lie on [3, 1].
    let mut game = Game::on("...*.. ......", judged());
    game.walk("drrr");
    game.act(Action::Undo);
    game.walk("rrr");
    assert_eq!(game.sight().medals.unwrap().guesses, [Pos::new(3, 1)]);
}

#[test]
fn following_the_coach_wins_every_medal_of_the_journey() {
    for number in 1..=journey::count() {
        let (board, terms) = (journey::board(number).unwrap().into(), judged());
        let mut game = Game::new(Deal::Board { board, terms });
        while game.sight().medals.is_none() {
            let sight = game.sight();
            let to = explain::safe_step(&sight.view().0).unwrap().cell;
            let is_ground =
                |pos| sight.tile(pos).unwrap().state == State::Safe && Some(pos) != sight.goal;
            let (mut ways, mut next) = (vec![(sight.position, Vec::new())], 0);
            while ways[next].0 != to {
                let (from, way) = ways[next].clone();
                for (pos, _) in sight.tiles() {
                    let is_beside = pos.x.abs_diff(from.x) + pos.y.abs_diff(from.y) == 1;
                    if is_beside
                        && (pos == to || is_ground(pos))
                        && ways.iter().all(|it| it.0 != pos)
                    {
                        ways.push((pos, [&way[..], &[pos]].concat()));
                    }
                }
                next += 1;
            }
            for &pos in &ways[next].1 {
                game.act(Action::Step(pos));
            }
        }
        let medals = game.sight().medals.unwrap();
        assert!(medals.cleared && medals.guesses.is_empty(), "{number}");
    }
}
