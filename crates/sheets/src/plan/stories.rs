//! The pictures at the doors of a child's maze and its sentence, which go with its outline.

use std::collections::HashMap;
use std::sync::LazyLock;

use treadlight_print::booklet::Story;
use treadlight_print::mask::gallery;
use treadlight_print::style::Colour;
use treadlight_words::Words;

use super::template::Template;
use crate::options::Theme;

/// How many texts `booklet.story.<number>` and `booklet.cheer.<number>` a language has. A cheer
/// comes before a sentence that was used already, so one pair of pictures has 96.
const SENTENCES: usize = 12;
const CHEERS: usize = 7;
/// It has no factor in common with the number of sentences, so a pair goes through them all.
const STRIDE: usize = 5;
/// With neither theme nor outline, the stories come from these.
const EVERYDAY: [&str; 4] = ["pets", "forest", "garden", "zoo"];
/// For an outline of which nothing is known, and which is then the land that is crossed.
const EXPLORING: [Pair; 3] = [('🚶', '🏁'), ('🚶', '⛺'), ('🚶', '🗺')];
/// The font has every other traveller face left, or the reader.
const FACING_RIGHT: [char; 3] = ['🚀', '✈', '🛩'];

/// Who sets out, and what they look for.
type Pair = (char, char);

/// A theme's part of the table.
#[derive(Default)]
pub(super) struct Cast {
    name: &'static str,
    pub(super) colour: Colour,
    outlines: &'static str,
    /// Travellers take turns.
    pairs: Vec<Pair>,
}

static CASTS: LazyLock<Vec<Cast>> = LazyLock::new(|| {
    let parts = include_str!("stories.txt").split("\n[").skip(1);
    let cast = |part: &'static str| {
        let mut lines = part.lines().filter(|line| !line.starts_with('#'));
        let (head, outlines) = lines.next()?.split_once(']')?;
        let (name, colour) = head.split_once(' ').unwrap_or(("", "black"));
        let mut pairs = Vec::new();
        for (traveller, destinations) in lines.filter_map(|line| line.split_once(' ')) {
            let traveller = traveller.chars().next()?;
            pairs.extend(destinations.chars().map(|it| (traveller, it)).enumerate());
        }
        pairs.sort_by_key(|&(turn, _)| turn);
        Some(Cast {
            name,
            colour: colour.parse().ok()?,
            outlines: outlines.trim(),
            pairs: pairs.into_iter().map(|(_, pair)| pair).collect(),
        })
    };
    let casts = parts.map(cast).collect::<Option<_>>();
    casts.expect("the table is well formed")
});

impl Cast {
    pub(super) fn of(theme: Theme) -> &'static Self {
        let found = CASTS.iter().find(|cast| cast.name == theme.name());
        found.expect("the table has every theme")
    }

    /// By their names in the gallery.
    pub(super) fn outlines(&self) -> Vec<String> {
        let found = (self.outlines.chars()).filter_map(|emoji| gallery::find(&emoji.to_string()));
        found.map(|outline| outline.name().into()).collect()
    }
}

/// What a maze looks like.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    /// A plain shape, or letters.
    Nothing,
    Emoji(char),
    Unknown,
}

impl Subject {
    fn of(template: &Template) -> Self {
        let options = &template.options;
        let name = options.outline.first().or(options.word.as_ref());
        let known = name.and_then(|name| {
            let emoji = match options.word {
                Some(_) => name,
                None => gallery::find(name)?.emoji(),
            };
            let mut characters = emoji.chars().filter(|&it| it != '\u{fe0f}');
            characters.next().filter(|_| characters.next().is_none())
        });
        match known {
            _ if template.mask.is_none() || template.puzzle.lettering.is_some() => Self::Nothing,
            Some(emoji) => Self::Emoji(emoji),
            None => Self::Unknown,
        }
    }

    /// The theme's own come first, and those in which it sets out before those in which it is sought.
    fn pairs(self, theme: Option<Theme>) -> Vec<Pair> {
        let themed = theme.map_or(&[][..], |theme| &Cast::of(theme).pairs);
        let of_casts = |is_wanted: fn(&Cast) -> bool| {
            let casts = CASTS.iter().filter(|cast| is_wanted(cast));
            Vec::from_iter(casts.flat_map(|cast| cast.pairs.iter().copied()))
        };
        let everyday = of_casts(|cast| EVERYDAY.contains(&cast.name));
        let choices = match self {
            Self::Nothing => vec![themed.into(), everyday],
            Self::Unknown => vec![themed.into()],
            Self::Emoji(emoji) => [themed, &everyday, &of_casts(|_| true)]
                .into_iter()
                .flat_map(|pairs| {
                    let having = |side: fn(&Pair) -> char| {
                        Vec::from_iter(pairs.iter().copied().filter(|it| side(it) == emoji))
                    };
                    [having(|pair| pair.0), having(|pair| pair.1)]
                })
                .collect(),
        };
        let found = choices.into_iter().find(|pairs| !pairs.is_empty());
        found.unwrap_or_else(|| EXPLORING.into())
    }
}

/// Gives each maze of a set a story that those before it did not have.
pub(super) struct Storyteller<'a> {
    theme: Option<Theme>,
    words: &'a dyn Words,
    /// Where the turns begin.
    offset: usize,
    /// Each subject's pairs, and how many turns it has had.
    subjects: HashMap<Subject, (Vec<Pair>, usize)>,
    /// Each pair's first sentence, and how many it has had.
    told: HashMap<Pair, (usize, usize)>,
}

impl<'a> Storyteller<'a> {
    pub(super) fn new(theme: Option<Theme>, seed: u64, words: &'a dyn Words) -> Self {
        Self {
            theme,
            words,
            offset: usize::from(seed as u16),
            subjects: HashMap::new(),
            told: HashMap::new(),
        }
    }

    pub(super) fn next(&mut self, template: &Template) -> Story {
        let subject = Subject::of(template);
        let (pairs, turns) =
            (self.subjects.entry(subject)).or_insert_with(|| (subject.pairs(self.theme), 0));
        let (traveller, destination) = pairs[(self.offset + *turns) % pairs.len()];
        *turns += 1;
        let unused = (self.told.len(), 0);
        let (first, times) = self.told.entry((traveller, destination)).or_insert(unused);
        let (sentence, round) = ((*first + STRIDE * *times) % SENTENCES, *times / SENTENCES);
        *times += 1;

        let name = |picture: char| self.words.text(&format!("booklet.picture.{picture}"));
        let mut sentence = with_particles(&self.words.format(
            &format!("booklet.story.{sentence}"),
            &[("who", &name(traveller)), ("what", &name(destination))],
        ));
        if round > 0 {
            let cheer = format!("booklet.cheer.{}", (round + *times) % CHEERS);
            sentence = format!("{} {sentence}", self.words.text(&cheer));
        }
        Story {
            traveller,
            faces_left: !FACING_RIGHT.contains(&traveller),
            destination,
            sentence,
        }
    }
}

/// A Korean particle that is written as `이(가)` takes its first form after a final consonant.
fn with_particles(sentence: &str) -> String {
    let mut chosen = String::new();
    let mut rest = Vec::from_iter(sentence.chars()).into_iter();
    while let Some(character) = rest.next() {
        chosen.push(character);
        if let ('가'..='힣', &[closed, '(', open, ')', ..]) = (character, rest.as_slice()) {
            let has_final = !(u32::from(character) - u32::from('가')).is_multiple_of(28);
            chosen.push(if has_final { closed } else { open });
            rest.nth(3);
        }
    }
    chosen
}
