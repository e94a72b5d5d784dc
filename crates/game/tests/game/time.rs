use serde_json::json;
use treadlight_game::RunClock;

use crate::shell::*;

#[test]
fn time_runs_out_when_the_session_said_it_would() {
    let (mut shell, _) = Shell::playing(FIELD);
    assert_eq!(shell.session.run().unwrap().next_wake(), Some(150_000));
    assert!(shell.wait(149_999).is_empty());
    let replies = shell.wait(1);
    assert_eq!(replies[0]["frame"]["status"]["ending"], "time");
    assert_eq!(replies[1]["type"], "result");
}

#[test]
fn the_survival_window_moves_with_the_clock() {
    let mut shell = Shell::new();
    let view = shell.ask(json!({ "type": "start", "mode": { "kind": "survival" } }));
    assert_eq!(view["frame"]["status"]["window"]["moves_at_ms"], 30_000);
    let replies = shell.wait(30_000);
    assert_eq!(replies[0]["frame"]["status"]["ending"], "left_behind");
    assert_eq!(replies[1]["result"]["score"], 30 + 100);
}

#[test]
fn a_run_timed_by_a_clock_ahead_of_this_one_still_runs() {
    let (mut shell, _) = Shell::playing(FIELD);
    shell.now.monotonic -= 3_600_000;
    shell.ask(json!({ "type": "resume", "mode": { "kind": "campaign" } }));
    shell.wait(30);
    assert_eq!(shell.act(step([1, 0]))["status"]["elapsed_ms"], 30);
}

#[test]
fn a_slow_commit_is_not_charged_and_costs_no_commit_of_its_own() {
    let (mut shell, _) = Shell::playing(FIELD);
    shell.wait(500);
    shell.act(step([1, 0]));
    shell.now.monotonic += 3_000;
    let run = shell.session.run().unwrap();
    run.forgive_wait(500, shell.now, &shell.env);
    assert!(run.take_commit().is_none());
    // By then another node would take the run for overdue.
    assert_eq!(run.next_wake(), Some(150_000));
    assert_eq!(shell.act(step([2, 0]))["status"]["elapsed_ms"], 500);
    assert_eq!(shell.session.run().unwrap().next_wake(), Some(153_000));
}

#[test]
fn the_clock_follows_a_jump_of_the_wall_clock_and_no_run_is_charged_for_it() {
    const HOUR: i64 = 3_600_000;
    let (mut shell, _) = Shell::playing(FIELD);
    let mut clock = RunClock::start(0, 0);
    shell.now = clock.read(400, 8 * HOUR);
    assert_eq!(shell.now.monotonic, 8 * HOUR);
    assert!(!shell.now.is_past(150_000) && shell.now.is_past(399));
    // As when a run is closed for the deadline that was stored before the jump.
    let run = shell.session.run().unwrap();
    run.close(8 * HOUR, shell.now, &shell.env).unwrap();
    assert_eq!(shell.act(step([1, 0]))["status"]["elapsed_ms"], 400);

    shell.now = clock.read(900, HOUR);
    assert_eq!(shell.act(step([2, 0]))["status"]["elapsed_ms"], 900);
}
