//! A language's words for the pages of a booklet.

use treadlight_print::Labels;
use treadlight_words::Words;

pub fn labels(words: &dyn Words) -> Labels {
    let mut labels = Labels::default();
    labels.language = words.text("language.code").into();
    labels.untitled = words.text("booklet.untitled").into();
    labels.answers = words.text("booklet.answers").into();
    labels.name = words.text("booklet.name").into();
    labels.start = words.text("booklet.start").into();
    labels.goal = words.text("booklet.goal").into();
    labels.seed = words.text("booklet.seed").into();
    labels.easy = words.text("maze.difficulty.easy").into();
    labels.medium = words.text("maze.difficulty.medium").into();
    labels.hard = words.text("maze.difficulty.hard").into();
    labels.expert = words.text("maze.difficulty.expert").into();
    labels.contents = words.text("booklet.contents").into();
    labels.rights = words.text("booklet.rights").into();
    labels.belongs_to = words.text("booklet.belongs_to").into();
    labels.draw_your_own = words.text("booklet.draw_your_own").into();
    labels.maze = words.text("booklet.maze").into();
    labels.mazes = words.text("booklet.mazes").into();
    labels.page = words.text("booklet.page").into();
    labels.answer_on_page = words.text("booklet.answer_on_page").into();
    labels.follow_arrows = words.text("booklet.follow_arrows").into();
    labels.cross_bridges = words.text("booklet.cross_bridges").into();
    labels.through_name = words.text("booklet.through_name").into();
    labels.through_letters = words.text("booklet.through_letters").into();
    labels.colour_the_way = words.text("booklet.colour_the_way").into();
    labels
}
