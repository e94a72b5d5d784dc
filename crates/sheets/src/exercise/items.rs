//! What each kind of exercise asks.

use super::kind::Exercise;
use super::mistakes;
use crate::random::Random;

/// After so many tries, there is no other sum to be had.
const TRIES_FOR_ANOTHER: usize = 50;

#[derive(Clone, Default)]
pub(super) struct Item {
    /// What its fork's cell says. A sequence needs nothing there.
    pub(super) prompt: Option<String>,
    /// The whole question, if the prompt is only its number.
    pub(super) question: Option<String>,
    pub(super) right: String,
    /// At least one, and all different.
    pub(super) wrong: Vec<String>,
}

impl Item {
    fn new<T: ToString>(right: T, wrong: impl IntoIterator<Item = T>, random: &mut Random) -> Self {
        let (right, mut wrong) = (
            right.to_string(),
            Vec::from_iter(wrong.into_iter().map(|it| it.to_string())),
        );
        wrong.sort();
        wrong.dedup();
        wrong.retain(|it| *it != right);
        Self {
            right,
            wrong: random.shuffled(wrong),
            ..Self::default()
        }
    }
}

impl Exercise {
    /// `rank` is the level, from 0 to 2.
    pub(super) fn items(&self, count: usize, rank: usize, random: &mut Random) -> Vec<Item> {
        let mut items: Vec<Item> = Vec::new();
        // Hard counting starts further on, and passes a ten or a hundred.
        let skipped = if rank == 2 { random.between(5, 14) } else { 0 };
        let order = match self {
            Self::Quiz(questions) if questions.len() > count => {
                let mut chosen = random.shuffled(0..questions.len());
                chosen[..count].sort_unstable();
                chosen
            }
            _ => Vec::from_iter(0..count),
        };
        for (place, &index) in order.iter().enumerate().take(count) {
            let nth = place as i32 + 1;
            items.push(match self {
                &Self::Times(table) => {
                    Item::new(nth * table, mistakes::of_product(nth, table), random)
                }
                &Self::Count(step) => Item::new(
                    (skipped + nth) * step,
                    mistakes::of_count((skipped + nth) * step, step),
                    random,
                ),
                Self::Add(_) | Self::Subtract(_) => {
                    let mut sum = self.sum(rank, random);
                    for _ in 0..TRIES_FOR_ANOTHER {
                        if items.iter().any(|item| item.prompt == sum.prompt) {
                            sum = self.sum(rank, random);
                        }
                    }
                    sum
                }
                &Self::Letter(letter) => Item::new(letter, mistakes::lookalikes(letter), random),
                Self::Spell(words) => Item::new(
                    words[0].letters[place],
                    mistakes::misspellings(&words[0].letters, place),
                    random,
                ),
                Self::Quiz(questions) => {
                    let question = &questions[index];
                    let others = questions.iter().map(|other| other.right.clone());
                    let wrong = if question.wrong.is_empty() {
                        others.collect()
                    } else {
                        question.wrong.clone()
                    };
                    Item {
                        prompt: Some(format!("({nth})")),
                        question: Some(format!("({nth}) {}", question.text)),
                        ..Item::new(question.right.clone(), wrong, random)
                    }
                }
            });
        }
        items
    }

    /// A question for a wrong way, at the place where the right way has the one of that number.
    pub(super) fn stray_item(
        &self,
        items: &[Item],
        number: usize,
        rank: usize,
        random: &mut Random,
    ) -> Item {
        match self {
            Self::Quiz(_) => items[number % items.len()].clone(),
            _ => self.sum(rank, random),
        }
    }

    /// What a child would write so many steps after a mistake at that place.
    pub(super) fn after_mistake(
        &self,
        mistake: &str,
        place: usize,
        steps: usize,
        random: &mut Random,
    ) -> String {
        match self {
            Self::Times(step) | Self::Count(step) => {
                (mistake.parse().unwrap_or(1) + steps as i32 * step).to_string()
            }
            Self::Spell(words) => {
                let (word, place) = (&words[0].letters, (place + steps) % words[0].letters.len());
                let letters = [&word[place..=place], &mistakes::misspellings(word, place)].concat();
                String::from_iter(random.pick(&letters))
            }
            &Self::Letter(letter) => String::from_iter(random.pick(&mistakes::lookalikes(letter))),
            Self::Add(_) | Self::Subtract(_) | Self::Quiz(_) => {
                unreachable!("their forks have prompts")
            }
        }
    }

    /// Easy sums take a small step, and hard ones cross a ten where the limit allows.
    fn sum(&self, rank: usize, random: &mut Random) -> Item {
        let (&Self::Add(limit) | &Self::Subtract(limit)) = self else {
            unreachable!("only these have sums");
        };
        let mut draw = || {
            let whole = random.between(if rank == 2 { (limit / 2).max(2) } else { 2 }, limit);
            let most = if rank == 0 {
                (whole - 1).min((limit / 5).max(3))
            } else {
                whole - 1
            };
            let part = random.between(1, most);
            (whole, part)
        };
        let crosses_ten = |&(whole, part): &(i32, i32)| whole % 10 < part % 10;
        let tries = [draw(), draw(), draw()];
        let (whole, part) = *(tries
            .iter()
            .find(|it| rank == 1 || crosses_ten(it) == (rank == 2)))
        .unwrap_or(&tries[0]);
        let rest = whole - part;
        let (prompt, item) = match self {
            Self::Add(_) => (
                format!("{rest}+{part}"),
                Item::new(whole, mistakes::of_sum(rest, part), random),
            ),
            _ => (
                format!("{whole}−{part}"),
                Item::new(rest, mistakes::of_difference(whole, part), random),
            ),
        };
        Item {
            prompt: Some(prompt),
            ..item
        }
    }
}
