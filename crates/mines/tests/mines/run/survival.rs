use std::collections::{HashMap, VecDeque};

use treadlight_mines::{
    Level, Pos, Random, State,
    run::{Action, Ending, Event, Phase},
    solve,
    strip::{SECTION, WINDOW},
};

use super::{Game, game::strip, restored};

/// The way to the nearest cell not yet walked, or else to the rightmost, over proved ground.
fn proved_way(game: &Game) -> Vec<Pos> {
    let sight = game.sight();
    let (view, origin) = sight.view();
    let proved: Vec<_> = solve::deduce(&view, Level::Two)
        .into_iter()
        .flat_map(|step| step.safe)
        .collect();
    let is_safe = |pos: Pos| {
        sight.tile(pos).is_some_and(|tile| {
            tile.state == State::Safe || proved.contains(&Pos::new(pos.x - origin, pos.y))
        })
    };
    let mut ways = HashMap::from([(sight.position, Vec::new())]);
    let mut queue = VecDeque::from([sight.position]);
    while let Some(here @ Pos { x, y }) = queue.pop_front() {
        if !sight.tile(here).unwrap().walked {
            return ways[&here].clone();
        }
        for next in [
            [x + 1, y],
            [x, y + 1],
            [x.wrapping_sub(1), y],
            [x, y.wrapping_sub(1)],
        ]
        .map(Pos::from)
        {
            if is_safe(next) && !ways.contains_key(&next) {
                ways.insert(next, [&ways[&here][..], &[next]].concat());
                queue.push_back(next);
            }
        }
    }
    ways.into_iter().max_by_key(|(pos, _)| *pos).unwrap().1
}

#[test]
fn a_player_who_only_proves_keeps_ahead_of_the_window_and_is_scored_for_it() {
    let mut game = strip(3);
    let (mut walked, mut pickups, mut scroll_points) = (0, 0, 0);
    while game.sight().left < 3 * SECTION {
        loop {
            let way = proved_way(&game);
            let fresh = way
                .last()
                .is_some_and(|&end| !game.sight().tile(end).unwrap().walked);
            for to in way {
                let events = game.act(Action::Step(to));
                assert!(
                    events.iter().all(|event| matches!(event, Event::Took(_))),
                    "{events:?}"
                );
                pickups += events.len();
            }
            if !fresh {
                break;
            }
            walked += 1;
        }
        let window = game.sight().window.unwrap();
        assert!(
            window
                .pickups
                .iter()
                .all(|pickup| pickup.corner.x <= game.sight().left + WINDOW)
        );
        scroll_points += (100_000.0 / window.interval as f64).powi(2) as u32;
        assert_eq!(
            game.wait(game.run.due().unwrap() - game.now),
            [Event::Scrolled]
        );
        assert_eq!(game.run.phase(), Phase::Playing);
    }
    assert!(pickups > 0 && game.run.reached() >= 4);
    assert_eq!(
        game.run.score(),
        50 * walked + scroll_points + (game.now / 1000) as u32
    );
    assert_eq!(restored(&game.log).sight(game.now), game.sight());

    let deadline = game.run.deadline().unwrap();
    game.wait(3_600_000);
    assert_eq!(
        (game.run.phase(), game.run.time()),
        (Phase::Over(Ending::LeftBehind), deadline)
    );
}

#[test]
fn a_mine_sends_the_player_back_one_step() {
    let mut game = strip(1);
    let mut random = Random::from_seed(1);
    let from = loop {
        let (from, way) = (
            game.sight().position,
            ["u", "d", "l", "r", "r"][random.below(5) as usize],
        );
        if matches!(game.walk(way)[..], [Event::Blast(_)]) {
            break from;
        }
    };
    assert_ne!(from, Pos::new(0, 0));
    assert_eq!(
        (game.sight().position, game.run.phase()),
        (from, Phase::Playing)
    );
}
