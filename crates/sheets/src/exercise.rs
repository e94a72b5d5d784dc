//! Mazes that practise something. Many ways are open, and one follows the right answers.

mod columns;
mod forks;
mod items;
mod kind;
mod mistakes;

use treadlight_maze::{Course, Difficulty, Size};
use treadlight_print::booklet::Task;
use treadlight_words::{Message, Words};

use self::forks::Forks;
use self::items::Item;
pub use self::kind::{Exercise, KINDS, MAX_CHARACTERS, check_link, file_text};
use crate::random::Random;

/// One sheet of an exercise.
pub(crate) struct Sheet {
    pub(crate) course: Course,
    /// Those along the way.
    items: Vec<Item>,
}

/// From 0 to 2.
fn rank(level: Difficulty) -> usize {
    (level as usize).min(2)
}

impl Exercise {
    /// How many things a sheet asks.
    fn length(&self, level: Difficulty) -> usize {
        match self {
            Self::Spell(words) => words[0].letters.len(),
            Self::Quiz(_) => kind::QUIZ_LENGTH,
            Self::Add(_) | Self::Subtract(_) => [8, 9, 10][rank(level)],
            Self::Times(_) | Self::Count(_) | Self::Letter(_) => [8, 10, 12][rank(level)],
        }
    }

    /// It does not depend on the paper, so a sheet's link gives the same maze.
    pub(crate) fn size(&self, level: Difficulty) -> Size {
        match (self, self.length(level)) {
            (Self::Quiz(_), _) => (8, 6),
            (_, ..=4) => (6, 6),
            (_, ..=8) => (7, 8),
            (_, ..=10) => (8, 9),
            _ => (9, 10),
        }
        .into()
    }

    /// The cells of the start and the goal, whose doors face up and down.
    pub(crate) fn ends(size: Size) -> (usize, usize) {
        (1, (size.width * size.height) as usize - 2)
    }

    pub(crate) fn sheet(&self, level: Difficulty, seed: u64) -> Sheet {
        let (random, size) = (&mut Random(seed), self.size(level));
        let items = self.items(self.length(level), rank(level), random);
        // A child who is starting out has two ways to choose from. A short word needs more, to have loops.
        let most_wrong = items.iter().map(|item| match items.len() {
            ..=3 => 2,
            _ => item.wrong.len().min(1 + rank(level).min(1)),
        });
        let forks = Forks::new(size, Self::ends(size), &Vec::from_iter(most_wrong), random);

        let mut texts = vec![None; forks.cell_count()];
        for (fork, item) in forks.forks.iter().zip(&items) {
            (texts[fork.cell], texts[fork.onward]) =
                (item.prompt.clone(), Some(item.right.clone()));
            for (&mouth, wrong) in fork.mouths.iter().zip(item.wrong.iter().cycle()) {
                texts[mouth] = Some(wrong.clone());
            }
        }
        // Wrong ways have text like the right one's, or that would give it away.
        for stray in &forks.strays {
            let item = &items[stray.fork];
            if item.prompt.is_none() && stray.depth % 2 == 0 {
                let mistake = texts[stray.mouth].clone().unwrap_or_default();
                texts[stray.cell] =
                    Some(self.after_mistake(&mistake, stray.fork, stray.depth / 2, random));
            } else if item.prompt.is_some() && texts[stray.cell].is_none() {
                let ways = Vec::from_iter(
                    stray
                        .onward
                        .iter()
                        .filter(|&&cell| texts[cell].is_none())
                        .copied(),
                );
                let next = self.stray_item(
                    &items,
                    stray.fork + stray.depth.div_ceil(2),
                    rank(level),
                    random,
                );
                if ways.len() > 1 {
                    texts[stray.cell] = next.prompt;
                    let answers = [next.right].into_iter().chain(next.wrong);
                    (random.shuffled(ways).into_iter().zip(answers))
                        .for_each(|(cell, answer)| texts[cell] = Some(answer));
                }
            }
        }
        let labels = texts.into_iter().enumerate();
        let course = Course {
            labels: labels
                .filter_map(|(cell, text)| Some((cell, text?)))
                .collect(),
            passages: forks.passages,
            way: forks.way,
            difficulty: Some(level),
        };
        Sheet { course, items }
    }

    pub(crate) fn task(&self, level: Difficulty, seed: u64, words: &dyn Words) -> Task {
        let items = self.sheet(level, seed).items;
        let answers = Vec::from_iter(items.iter().map(|item| item.right.clone()));
        let subject = match self {
            Self::Times(number)
            | Self::Count(number)
            | Self::Add(number)
            | Self::Subtract(number) => number.to_string(),
            Self::Letter(letter) => letter.to_string(),
            Self::Spell(words) => words[0].text.clone(),
            Self::Quiz(_) => String::new(),
        };
        let text = |part: &str| {
            Message::new(format!("exercise.{}.{part}", self.name()))
                .with("subject", &subject)
                .with("first", &answers[0])
                .with("last", &answers[answers.len() - 1])
                .text(words)
        };
        Task {
            title: text("title"),
            instruction: text("instruction"),
            child: None,
            date_label: words.text("booklet.date").into(),
            questions: items.into_iter().filter_map(|item| item.question).collect(),
            answers,
            level: rank(level) + 1,
        }
    }
}

/// An exercise at one level. As a trait object, its code stays out of the engine's small module.
pub(crate) trait Levelled: Send + Sync + std::panic::RefUnwindSafe {
    fn sheet(&self, seed: u64) -> Sheet;
    fn task(&self, seed: u64, words: &dyn Words) -> Task;
}

impl Levelled for (Exercise, Difficulty) {
    fn sheet(&self, seed: u64) -> Sheet {
        self.0.sheet(self.1, seed)
    }

    fn task(&self, seed: u64, words: &dyn Words) -> Task {
        self.0.task(self.1, seed, words)
    }
}
