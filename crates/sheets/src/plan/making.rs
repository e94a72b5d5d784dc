//! From options to a plan, with every check on the way.

use std::collections::HashSet;
use std::iter::repeat;

use treadlight_maze::{Algorithm, Goal, Size, Spec};
use treadlight_print::Booklet;
use treadlight_print::booklet::{Layout, Stock};
use treadlight_words::{Cause, Failure, Message};

use super::outline::Outline;
use super::planner::Planner;
use super::progression::Progression;
use super::seeds::Seeds;
use super::setting::Setting;
use super::stories::Cast;
use super::{Plan, is_for_children};
use crate::class_list::Entry;
use crate::context::Context;
use crate::error::{Error, too_many_cells};
use crate::labels::labels;
use crate::limits::{self, Reach};
use crate::options::{Age, Format, Kind, Options, Version, label};

const BOOK_MAZES: usize = 50;
/// The proportions of a name, for choosing how the page is turned and divided.
const NAME_BOUNDS: (f64, f64) = (2.0, 1.0);
/// Two seeds may give the same maze of this many cells, so a set is searched for twins.
const TINY_MAZE: usize = 64;
/// After so many tries, there is no other maze of that size to be had.
const TRIES_FOR_ANOTHER: usize = 30;

impl Plan {
    /// With `names` there is a maze for each. Nothing is carved but the tiniest mazes.
    pub fn new(
        mut options: Options,
        names: Option<&[Entry]>,
        context: Context,
    ) -> Result<Self, Error> {
        options.check(names.is_some())?;
        if let Some(theme) = options.theme.filter(|_| names.is_none()) {
            options.age.get_or_insert(Age::OF_A_THEME);
            if !options.has_outline() && options.shape.is_empty() {
                options.outline = Cast::of(theme).outlines();
            }
        }
        match options.pages {
            Some(pages) => Self::of_pages(options, pages, context),
            None => Self::of_count(options, names, context),
        }
    }

    pub(super) fn of_count(
        mut options: Options,
        names: Option<&[Entry]>,
        context: Context,
    ) -> Result<Self, Error> {
        options.seed.get_or_insert(context.fresh_seed);
        for option in options.given() {
            if let (Format::Text(most), Some(text)) = (option.format, options.get(option.name))
                && context.typesetter()?.length(&text) > most
            {
                return Err(option.refusal(&text, context.reach).into());
            }
        }
        if let Some(word) = &mut options.word {
            *word = context.typesetter()?.composed(word);
        }
        let exercise = (options.exercise.as_ref())
            .map(|text| context.typesetter()?.exercise(text))
            .transpose()?;
        let usual_count = match &exercise {
            Some(exercise) => exercise.turns(),
            None if options.book => BOOK_MAZES,
            None => 1,
        };
        let count = names.map_or(options.count.unwrap_or(usual_count), <[_]>::len);
        let (booklet, progression) = (
            booklet(&options, &context),
            Progression::new(&options, names.is_some(), count),
        );
        let fits_paper = progression.fits_paper();
        let is_for_paper = fits_paper
            || exercise.is_some()
            || names.is_some()
            || options.age.is_some()
            || options.book;
        let takes_turns = options.shape.len() > 1
            || options.shape.contains(&Kind::Picture)
            || options.outline.len() > 1;
        let varies = is_for_paper || options.rising || takes_turns;
        if varies && count > Booklet::MAX_MAZES {
            let limit = Booklet::MAX_MAZES;
            return Err(treadlight_print::Error::BadMazeCount { count, limit }.into());
        }

        let outline = match exercise {
            Some(exercise) => Outline::Exercise(exercise),
            None => Outline::new(&options, names, fits_paper, &context)?,
        };
        let setting = Setting {
            layout: Layout::new(&booklet, count, proportions(&outline, options.size)),
            options: &options,
            context: &context,
            has_names: names.is_some(),
            fits_paper,
        };
        let is_limited = is_for_paper || context.reach == Reach::Page;
        if is_limited && count > 1 {
            let corridors = (0..count).map(|index| progression.corridor_mm(index));
            match outline {
                Outline::Word(word) => setting.check_letters(repeat(word).zip(corridors))?,
                Outline::Names(names) => {
                    setting.check_letters(names.iter().map(|entry| &*entry.name).zip(corridors))?
                }
                _ => {}
            }
        }
        let mut planner = Planner::new(&setting, &outline, &progression, is_limited);
        let planned = if varies || is_limited { count } else { 1 };
        let order = (0..planned)
            .map(|index| planner.template(index))
            .collect::<Result<Vec<_>, _>>()?;
        let Planner {
            templates, notices, ..
        } = planner;
        for template in &templates {
            (options.style().check(&template.series.summary()))
                .map_err(treadlight_print::Error::from)?;
        }

        let is_revised = is_revised(&options, names.is_some());
        let is_fitted = fits_paper
            || matches!(
                outline,
                Outline::Word(_) | Outline::Names(_) | Outline::Exercise(_)
            );
        let layout = match is_fitted {
            true => setting.layout,
            false => {
                let puzzles = order.iter().map(|&index| templates[index].puzzle.clone());
                Layout::around(&booklet, &Vec::from_iter(puzzles))
            }
        };
        let mut plan = Self {
            seeds: Seeds::new(&options, is_revised),
            is_for_paper: is_for_paper || is_fitted,
            shows_levels: options.difficulty.is_some()
                || options.exercise.is_some()
                || progression.has_several_levels(),
            has_names: names.is_some(),
            options,
            context,
            count,
            templates,
            order,
            booklet,
            layout,
            notices,
            children: Vec::new(),
        };
        plan.check_work()?;
        if ["rising", "size", "difficulty"]
            .iter()
            .all(|name| plan.options.has(name))
        {
            plan.notices
                .push(Message::new("booklet.notice.cannot_rise"));
        }
        if plan.options.exercise.is_some() {
            plan.hand_out(names.unwrap_or_default())?;
        }
        if is_revised && (2..=Booklet::MAX_MAZES).contains(&count) {
            plan.replace_twins()?;
        }
        Ok(plan)
    }

    /// The first maze alone, if it is small enough for a page to show.
    pub fn of_one_maze(options: Options, context: Context) -> Result<Self, Error> {
        let options = options.of_one_maze();
        options.check(false)?;
        let plan = Self::of_count(options, None, context)?;
        match plan.cells(0..1) {
            cells if cells > limits::PAGE_CELLS as u64 => Err(too_many_cells(cells).into()),
            _ => Ok(plan),
        }
    }

    /// A page's refusal names the first option, of those that a user misses least, that is to blame.
    fn check_work(&self) -> Result<(), Failure> {
        let most = limits::PAGE_SECONDS * 1_000_000_000;
        if self.context.reach == Reach::Command || self.cost(0..self.count) <= most {
            return Ok(());
        }
        let costliest = (self.templates.iter()).max_by_key(|template| template.series.cost(1));
        let spec = &costliest.expect("a plan has a maze").spec;
        let is_in_reach = |spec: Spec, count: usize| {
            spec.series(1)
                .is_ok_and(|series| series.cost(count) <= most)
        };
        let blamed = match self.count {
            count if is_in_reach(spec.clone().algorithm(Algorithm::default()), count) => {
                "algorithm"
            }
            count if is_in_reach(spec.clone().goal(Goal::default()), count) => "goal",
            count
                if is_in_reach(spec.clone().difficulty(None), count)
                    && self.options.has("difficulty") =>
            {
                "difficulty"
            }
            _ if is_in_reach(spec.clone(), 1) => "count",
            _ => "size",
        };
        Err(Failure::new(Cause::Invalid, "maze_costly")
            .with("limit", limits::PAGE_SECONDS)
            .with_message("option", label(blamed)))
    }

    /// A name that cannot be printed leaves its line blank, and the teacher is told.
    fn hand_out(&mut self, names: &[Entry]) -> Result<(), Error> {
        for Entry { row, name, .. } in names {
            self.children
                .push(match self.context.typesetter()?.check_heading(name) {
                    Err(treadlight_print::Error::MissingGlyph { .. }) => {
                        self.notices.push(
                            Message::new("booklet.notice.name_left_blank")
                                .with("row", row)
                                .with("name", name),
                        );
                        None
                    }
                    checked => checked.map(|()| Some(name.clone()))?,
                });
        }
        Ok(())
    }

    fn replace_twins(&mut self) -> Result<(), Error> {
        let mut seen = HashSet::new();
        for index in 0..self.count {
            let is_tiny = self.template(index).series.cell_count() <= TINY_MAZE;
            for _ in (0..TRIES_FOR_ANOTHER).take_while(|_| is_tiny) {
                if seen.insert(Vec::from_iter(self.maze(index)?.passages())) {
                    break;
                }
                self.seeds.replace(index);
            }
        }
        Ok(())
    }
}

/// Whether the options are among those whose mazes version 2 makes anew. The rest give the same
/// mazes as in version 1, and their seeds count up.
fn is_revised(options: &Options, has_names: bool) -> bool {
    let revised = [
        "difficulty",
        "age",
        "rising",
        "book",
        "word",
        "outline",
        "picture",
        "exercise",
    ];
    options.version == Version::Two && (has_names || revised.iter().any(|name| options.has(name)))
}

/// What is known of the mazes' proportions before they are sized.
fn proportions(outline: &Outline, size: Option<Size>) -> (f64, f64) {
    let of = |size: Size| (size.width.into(), size.height.into());
    match outline {
        Outline::Masks(masks) if masks.len() == 1 => of(masks[0].size()),
        Outline::Word(_) | Outline::Names(_) => NAME_BOUNDS,
        _ => size.map_or((1.0, 1.0), of),
    }
}

/// Without its texts.
pub(super) fn booklet(options: &Options, context: &Context) -> Booklet {
    Booklet::new()
        .labels(labels(&*context.words))
        .paper(options.paper.unwrap_or_default())
        .per_page(options.per_page.unwrap_or(1))
        .answers(options.solution)
        .book(options.book)
        .for_children(is_for_children(options))
        .blank_backs(options.blank_backs)
        .fewest_pages(
            options
                .pages
                .unwrap_or(if options.book { Stock::FEWEST_PAGES } else { 0 }),
        )
        .without(options.without.iter().copied())
        .style(options.style())
}
