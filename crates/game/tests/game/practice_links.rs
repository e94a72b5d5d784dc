use treadlight_game::practice::Practice;

use crate::shell::Keys;

fn link(query: &str) -> String {
    Practice::parse(query, 9).map_or_else(|failure| failure.message(&Keys), |it| it.link)
}

#[test]
fn a_link_has_one_canonical_form() {
    assert_eq!(
        link("/mines/practice/play?stage=12&seed=7"),
        link("stage=12&seed=7&from=a?b")
    );
    assert_eq!(
        link("seed=+07&stage=12&utm=x"),
        "v=1&board=stage&stage=12&layout=fair&clock=on&seed=7"
    );
    assert_eq!(
        link("board=custom&stage=3&width=40&height=30&density=20&hints=Lines&clock=off&seed=1"),
        "v=1&board=custom&width=40&height=30&density=20&hints=lines&level=2&layout=fair&clock=off&seed=1"
    );
    assert!(
        link("challenge=expert-01&seed=").starts_with("v=1&board=challenge&challenge=expert-01&")
    );
    assert!(link("stage=1").ends_with("&seed=9"));
}

#[test]
fn a_bad_link_names_the_field_and_its_limits() {
    assert!(link("stage=46").contains("name=stage allowed=1–45"));
    assert!(link("width=41&height=9&density=9").contains("name=width allowed=5–40"));
    assert!(link("stage=1&layout=wild").contains("fair / scatter"));
    assert!(link("v=2&stage=1").contains("newer_link"));
}

proptest::proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn a_sound_link_is_taken_and_reads_back_the_same(
        board in "stage=[1-3][0-9]?|challenge=expert-0[1-6]|width=[1-3][0-9]&height=[12][0-9]&density=[1-4][0-9](&level=[1-3])?",
        rest in "(&(seed=[0-9]{0,19}|clock=(on|OFF)|layout=scatter|v=1|utm=\\w{0,3})){0,4}",
    ) {
        let canonical = link(&(board.clone() + &rest));
        proptest::prop_assert!(canonical.starts_with("v=1&board="), "{canonical}");
        let is_kept = |pair| canonical.contains(&format!("&{pair}&"));
        proptest::prop_assert!(board.split('&').all(is_kept));
        proptest::prop_assert_eq!(link(&canonical), canonical);
    }

    #[test]
    fn a_spoilt_field_is_named(name in "stage|seed|clock|layout", value in "[0-9]{21}|%f.|-[0-9]|[가-힣]") {
        let refusal = link(&format!("stage=1&{name}={value}"));
        proptest::prop_assert!(refusal.starts_with(&format!("error.bad_link name={name} ")), "{refusal}");
    }
}
