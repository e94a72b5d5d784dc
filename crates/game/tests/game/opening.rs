use treadlight_game::{
    Mode, Now, Ruleset,
    opening::{KeptRun, Open, Opening},
};

#[test]
fn a_start_or_a_resume_chooses_by_what_the_slot_holds() {
    let mode = |seed| {
        Mode::Practice {
            link: format!("stage=1&seed={seed}"),
        }
        .to_json()
    };
    let ruleset = Ruleset::stored(&mode(1)).unwrap();
    let resume = |run: Option<&str>| Open::Resume {
        run: run.map(Into::into),
        reconnect: false,
    };
    let requests = [
        Open::Start { careful: true },
        Open::Start { careful: false },
        resume(None),
        resume(Some("run")),
    ];
    for (seed, deadline, ended, expected) in [
        (
            1,
            1,
            false,
            ["continue", "continue", "continue", "continue"],
        ),
        (1, 0, false, ["give up", "give up", "continue", "continue"]),
        (
            2,
            1,
            false,
            ["would_give_up", "give up", "nothing", "continue"],
        ),
        (2, 0, false, ["give up", "give up", "nothing", "continue"]),
        (1, 1, true, ["begin", "begin", "nothing", "continue"]),
    ] {
        let (id, mode, slot) = ("run".into(), mode(seed), ruleset.slot.clone());
        let kept = [KeptRun {
            id,
            mode,
            slot,
            deadline,
            ended,
        }];
        let chosen = |how: &Open| match how.choose(&ruleset, &kept, Now::default()) {
            Ok(Opening::Continue(_)) => "continue",
            Ok(Opening::Begin { give_up: Some(_) }) => "give up",
            Ok(Opening::Begin { give_up: None }) => "begin",
            Ok(Opening::Nothing) => "nothing",
            Err(failure) => failure.code,
        };
        assert_eq!(
            requests.each_ref().map(chosen),
            expected,
            "{seed} {deadline} {ended}"
        );
    }
}
