//! The words that a booklet prints. A new language is a variant and its `Words`, both here.

use std::str::FromStr;

/// The language of a booklet's labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `ko`
    Korean,
}

pub(super) struct Words {
    pub(super) code: &'static str,
    pub(super) title: &'static str,
    pub(super) answers: &'static str,
    pub(super) name_line: &'static str,
    pub(super) start: &'static str,
    pub(super) goal: &'static str,
    pub(super) seed: &'static str,
    /// In the order of `Difficulty::ALL`.
    pub(super) difficulties: [&'static str; 3],
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Korean];

    /// Its ISO 639 code, which `FromStr` reads.
    pub const fn name(self) -> &'static str {
        self.words().code
    }

    /// The language that a title or name appears to be in.
    pub fn of(text: &str) -> Self {
        let is_hangul =
            |character| matches!(character, '\u{1100}'..='\u{11ff}' | 'ㄱ'..='ㅣ' | '가'..='힣');
        if text.contains(is_hangul) {
            Self::Korean
        } else {
            Self::English
        }
    }

    pub(super) const fn words(self) -> &'static Words {
        match self {
            Self::English => &Words {
                code: "en",
                title: "Mazes",
                answers: "Answers",
                name_line: "Name",
                start: "Start",
                goal: "Goal",
                seed: "seed",
                difficulties: ["Easy", "Medium", "Hard"],
            },
            Self::Korean => &Words {
                code: "ko",
                title: "미로 찾기",
                answers: "정답",
                name_line: "이름",
                start: "출발",
                goal: "도착",
                seed: "시드",
                difficulties: ["쉬움", "보통", "어려움"],
            },
        }
    }
}

impl FromStr for Language {
    type Err = treadlight_maze::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        const NAMES: &[&str] = &[Language::English.name(), Language::Korean.name()];
        super::find_named("language", name, Self::ALL, NAMES)
    }
}
