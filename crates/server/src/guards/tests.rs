//! The default limits, against a school and against one client in it who floods.

use super::*;

const PUPILS: usize = 600;

fn guest() -> Caller {
    Caller {
        network: Network::of([192, 0, 2, 1].into()),
        cookie: None,
    }
}

fn with_cookie(secret: String) -> Caller {
    let cookie = Some(ids::hash(secret));
    Caller { cookie, ..guest() }
}

fn player(guards: &Guards, id: String) -> Caller {
    guards.recognise(ids::hash(&id), &id);
    with_cookie(id)
}

fn default_guards() -> Guards {
    Guards::new(Settings::default(), Arc::new(Metrics::new()))
}

/// Tries each guard until it refuses, and returns the sockets that it got.
fn flood(guards: &Guards, flooder: impl Fn(usize) -> Caller) -> Vec<Permit> {
    let is_stopped = |tries, admit: &dyn Fn(Caller) -> Result<(), Failure>| {
        let mut refused = (0..tries).filter(|&turn| admit(flooder(turn)).is_err());
        // Going on after a refusal must cost the others nothing.
        refused.nth(5_000).is_some()
    };
    assert!(is_stopped(400_000, &|it| guards.admit_request(it, false)));
    assert!(is_stopped(20_000, &|it| guards.admit_run(it)));
    assert!(is_stopped(5_300, &|it| guards.admit_code(it, false)));
    let sockets = Vec::from_iter((0..7_000).flat_map(|turn| guards.admit_socket(flooder(turn))));
    assert!(sockets.len() < 7_000);
    sockets
}

/// All at once: joining, two rounds, and a minute of a maze.
fn hold_lesson(guards: &Guards) {
    let mut sockets = Vec::new();
    for number in 0..PUPILS {
        guards.admit_player(guest()).unwrap();
        let pupil = player(guards, format!("pupil {number}"));
        guards.admit_code(pupil, number % 4 != 0).unwrap();
        for _ in 0..2 {
            sockets.push(guards.admit_socket(pupil).unwrap());
            guards.admit_run(pupil).unwrap();
        }
        for _ in 0..120 {
            guards.admit_request(pupil, false).unwrap();
        }
    }
}

#[test]
fn a_player_who_floods_costs_the_school_nothing() {
    let guards = default_guards();
    let flooder = player(&guards, "flooder".into());
    let _held = flood(&guards, |_| flooder);
    hold_lesson(&guards);
    guards.admit_code(guest(), true).unwrap();
}

#[test]
fn a_guest_who_floods_under_made_up_cookies_costs_players_nothing() {
    let guards = default_guards();
    let _held = flood(&guards, |turn| with_cookie(turn.to_string()));
    hold_lesson(&guards);
}

#[test]
fn new_players_do_not_get_a_flood_past_its_address() {
    let guards = default_guards();
    let made = (0..3_000).take_while(|_| guards.admit_player(guest()).is_ok());
    let minted = Vec::from_iter(made.map(|it| player(&guards, it.to_string())));
    assert!(minted.len() < 3_000);
    flood(&guards, |turn| minted[turn % minted.len()]);
}

#[test]
fn a_whole_school_makes_its_first_visit_at_once() {
    let guards = default_guards();
    let mut connections = Vec::new();
    for _ in 0..PUPILS {
        // A browser's six, two on their way to becoming sockets, and one that has yet to be seen closing.
        connections.extend((0..9).map(|_| guards.admit_connection([192, 0, 2, 1].into()).unwrap()));
        for request in 0..250 {
            guards.admit_request(guest(), request >= 10).unwrap();
        }
    }
}
