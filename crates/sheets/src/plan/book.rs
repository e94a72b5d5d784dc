//! What makes a book one that a printer takes: its size, and its number of pages.

use treadlight_print::booklet::{Document, Stock};
use treadlight_words::{Cause, Failure, Message};

use super::making::booklet;
use super::progression::Progression;
use super::{Plan, headed};
use crate::context::Context;
use crate::error::Error;
use crate::limits::{self, Reach};
use crate::options::{Options, Version, label};

/// No page holds more mazes or answers.
const MOST_A_PAGE: usize = 6;

impl Plan {
    /// As many mazes as fit so many pages. Any page that is left has dots to draw on.
    pub(super) fn of_pages(
        options: Options,
        pages: usize,
        context: Context,
    ) -> Result<Self, Error> {
        if pages % 2 == 1 {
            return Err(Failure::new(Cause::Invalid, "book_odd_pages")
                .with("fewer", pages - 1)
                .with("more", pages + 1)
                .into());
        }
        check_size(&options, pages)?;
        let booklet = headed(booklet(&options, &context), &options, &context);
        let fits = |count: usize, answers_a_page| {
            let progression = Progression::new(&options, false, count);
            let levels = Vec::from_iter((0..count).map(|index| progression.level(index)));
            booklet.page_count(&levels, answers_a_page) <= pages
        };
        // How many answers a page holds depends on the mazes, so the first plan may be too long.
        let (mut most, mut answers_a_page) = (pages * options.per_page.unwrap_or(1), MOST_A_PAGE);
        loop {
            let count = (1..=most).rfind(|&count| fits(count, answers_a_page));
            let count = count.unwrap_or(1);
            if context.reach == Reach::Page && count as u64 > limits::PAGE_MAZES {
                return Err(Failure::new(Cause::Invalid, "book_many_mazes")
                    .with("count", count)
                    .with("limit", limits::PAGE_MAZES)
                    .into());
            }
            let counted = Options {
                count: Some(count),
                ..options.clone()
            };
            let plan = Self::of_count(counted, None, context.clone())?;
            let document = plan.laid_out()?;
            if document.page_count() <= pages || count == 1 {
                return Ok(plan);
            }
            (most, answers_a_page) = (count - 1, document.answers_a_page());
        }
    }

    /// What a publisher should know of its pages.
    pub fn book_notices(&self, document: &Document) -> Vec<Message> {
        let unbound = check_size(&self.options, document.page_count()).is_err();
        let unbound =
            (self.options.book && unbound).then(|| Message::new("booklet.notice.unbound"));
        let spare = document.spare_pages();
        let is_filled = spare > 0 && self.options.pages.is_none();
        let filled = is_filled.then(|| {
            (Message::new("booklet.notice.filled").with("count", spare))
                .with("least", Stock::FEWEST_PAGES)
        });
        // A class list decides how many mazes there are.
        let advice = (is_filled && spare > 1 && !self.has_names)
            .then(|| Message::new("booklet.notice.fill").with_message("option", label("pages")));
        [unbound, filled, advice].into_iter().flatten().collect()
    }

    /// An address of version 1 keeps its book, with a notice.
    pub(super) fn check_binding(&self, document: &Document) -> Result<(), Failure> {
        match self.options.book && self.options.version == Version::Two {
            true => check_size(&self.options, document.page_count()),
            false => Ok(()),
        }
    }
}

pub(super) fn check_size(options: &Options, pages: usize) -> Result<(), Failure> {
    let paper = options.paper.unwrap_or_default();
    match options.stock.unwrap_or_default().most_pages(paper) {
        None => Err(Failure::new(Cause::Invalid, "book_paper").with("paper", paper)),
        Some(limit) if pages > limit => Err(Failure::new(Cause::Invalid, "book_thick")
            .with("pages", pages)
            .with("limit", limit)),
        Some(_) => Ok(()),
    }
}
