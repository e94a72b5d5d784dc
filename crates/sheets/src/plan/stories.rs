//! The pictures at the doors of a child's maze, and their sentences.

use treadlight_print::booklet::Story;
use treadlight_words::Words;

/// The name of its sentence, who sets out, whether the font has them face left, and what they look for.
const STORIES: [(&str, char, bool, char); 8] = [
    ("mouse", '🐁', true, '🧀'),
    ("rocket", '🚀', false, '🌙'),
    ("rabbit", '🐇', true, '🥕'),
    ("bee", '🐝', true, '🌻'),
    ("dog", '🐕', true, '🦴'),
    ("monkey", '🐒', true, '🍌'),
    ("squirrel", '🐿', true, '🌰'),
    ("car", '🚗', true, '🏠'),
];

/// They take turns.
pub(super) fn story(turn: u64, words: &dyn Words) -> Story {
    let (name, traveller, faces_left, destination) =
        STORIES[(turn % STORIES.len() as u64) as usize];
    Story {
        traveller,
        faces_left,
        destination,
        sentence: words.text(&format!("booklet.story.{name}")).into(),
    }
}
