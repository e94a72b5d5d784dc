//! Decides each maze of a set: its kind, its outline, its size and its level.

use std::collections::HashMap;

use treadlight_maze::{Difficulty, Mask, Shape};
use treadlight_print::booklet::POINTS_A_MILLIMETRE;
use treadlight_words::{Failure, Message};

use super::outline::Outline;
use super::progression::Progression;
use super::setting::Setting;
use super::shaped::{self, Draft};
use super::template::Template;
use crate::error::Error;
use crate::options::{Kind, Version};

/// Outlines that are still known at few cells, and that fill an upright page well.
const PICTURES: [&str; 8] = ["🍎", "⭐", "🦋", "🎄", "🍄", "🐘", "🍐", "🔔"];
/// An outline with fewer cells on its longer side is seldom recognised.
const COARSE: u32 = 16;
/// In a book's mixture, each kind has as many cells as would cover this share of its place.
const COVER: f64 = 0.72;
/// For that, its corridors may narrow by this much, and to no fewer millimetres than that.
const MOST_NARROWING: f64 = 0.72;
const NARROWEST_MM: f64 = 2.5;
/// Small rings and hexagons grow in large steps, which may miss that number by no more than this share.
const MOST_UNEVEN: f64 = 0.12;

/// What tells one template from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    kind: Kind,
    /// Which of the outlines, pictures or names.
    turn: usize,
    corridor_bits: Option<u64>,
    level: Option<Difficulty>,
}

pub(super) struct Planner<'a> {
    setting: &'a Setting<'a>,
    outline: &'a Outline<'a>,
    progression: &'a Progression,
    pub(super) templates: Vec<Template>,
    pub(super) notices: Vec<Message>,
    /// `None` for a kind that misses its turn.
    known: HashMap<Key, Option<usize>>,
    pictures: [Option<Mask>; PICTURES.len()],
    kinds_used: usize,
    pictures_used: usize,
    /// What is left of a booklet's limit, if the plan has one.
    spare_cells: Option<u64>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(
        setting: &'a Setting,
        outline: &'a Outline,
        progression: &'a Progression,
        is_limited: bool,
    ) -> Self {
        Self {
            setting,
            outline,
            progression,
            templates: Vec::new(),
            notices: Vec::new(),
            known: HashMap::new(),
            pictures: Default::default(),
            kinds_used: 0,
            pictures_used: 0,
            spare_cells: is_limited.then(|| setting.context.reach.booklet_cells()),
        }
    }

    /// The index of a maze's template. Mazes are asked for in order.
    pub(super) fn template(&mut self, index: usize) -> Result<usize, Error> {
        if (self.setting.context.is_abandoned)() {
            return Err(Failure::busy().into());
        }
        let (corridor_mm, level) = (
            self.progression.corridor_mm(index),
            self.progression.level(index),
        );
        loop {
            let kind = self.next_kind(corridor_mm);
            let turn = match self.outline {
                Outline::None if kind == Kind::Picture => self.pictures_used % PICTURES.len(),
                Outline::None | Outline::Word(_) => 0,
                Outline::Masks(masks) => index % masks.len(),
                Outline::Names(_) => index,
                Outline::Exercise(exercise) => index % exercise.turns(),
            };
            self.pictures_used += usize::from(kind == Kind::Picture);
            let key = Key {
                kind,
                turn,
                corridor_bits: corridor_mm.map(f64::to_bits),
                level,
            };
            if !self.known.contains_key(&key) {
                let template = self.make(key, corridor_mm)?;
                self.known
                    .insert(key, template.is_some().then_some(self.templates.len()));
                self.templates.extend(template);
            }
            if let Some(found) = self.known[&key] {
                self.spend(found)?;
                return Ok(found);
            }
        }
    }

    /// Scaling an outline takes time for its whole box, so that is what counts.
    fn spend(&mut self, template: usize) -> Result<(), Failure> {
        let summary = self.templates[template].series.summary();
        let cells = match self.outline {
            Outline::None => summary.cells as u64,
            _ => (summary.cells as u64).max((summary.bounds.0 * summary.bounds.1) as u64),
        };
        if let Some(spare) = &mut self.spare_cells {
            *spare = spare
                .checked_sub(cells)
                .ok_or_else(|| shaped::too_large(self.setting))?;
        }
        Ok(())
    }

    fn mixes_kinds(&self) -> bool {
        let options = self.setting.options;
        options.book
            && options.shape.is_empty()
            && options.size.is_none()
            && matches!(self.outline, Outline::None)
    }

    fn next_kind(&mut self, corridor_mm: Option<f64>) -> Kind {
        let kinds = match &self.setting.options.shape[..] {
            [] if self.mixes_kinds() => Kind::ALL,
            [] => &[Kind::Shape(Shape::Square)],
            given => given,
        };
        let (width, height) = self.setting.layout.room();
        let across = width.min(height) / POINTS_A_MILLIMETRE / corridor_mm.unwrap_or(1.0);
        // Unless it was asked for, a kind that would be too coarse misses its turn. Squares never do.
        loop {
            let kind = kinds[self.kinds_used % kinds.len()];
            self.kinds_used += 1;
            if !self.mixes_kinds() || across.max(0.0) >= kind.fewest_corridors() {
                return kind;
            }
        }
    }

    fn make(&mut self, key: Key, corridor_mm: Option<f64>) -> Result<Option<Template>, Error> {
        let setting = self.setting;
        let (name, row) = match self.outline {
            Outline::Word(word) => (*word, None),
            Outline::Names(names) => (&*names[key.turn].name, Some(names[key.turn].row)),
            Outline::Exercise(exercise) => {
                return setting.exercise(exercise, key.turn, key.level).map(Some);
            }
            _ => return self.shaped(key, corridor_mm),
        };
        let (template, notice) = setting.lettered(name, row, corridor_mm, key.level)?;
        if row.is_some() || self.notices.is_empty() {
            self.notices.extend(notice);
        }
        Ok(Some(template))
    }

    fn shaped(&mut self, key: Key, corridor_mm: Option<f64>) -> Result<Option<Template>, Error> {
        let setting = self.setting;
        let mask = match self.outline {
            Outline::Masks(masks) => Some(masks[key.turn].clone()),
            _ if key.kind == Kind::Picture => Some(self.picture(key.turn)?),
            _ => None,
        };
        let mut draft = Draft::new(setting, key.kind, mask.as_ref(), key.level);
        if let Some(corridor_mm) = corridor_mm {
            let Some(corridor_mm) = self.balanced(&mut draft, key.kind, corridor_mm)? else {
                return Ok(None);
            };
            draft.fit_reader(corridor_mm)?;
        }
        let mut template = draft.finish(self.spare_cells)?;
        let options = &mut template.options;
        match self.outline {
            Outline::None if key.kind == Kind::Picture => {
                options.outline = vec![PICTURES[key.turn].into()]
            }
            _ if options.outline.is_empty() => {}
            _ => options.outline = vec![options.outline.swap_remove(key.turn)],
        }
        template.is_linked = options.version == Version::Two;

        let (width, height) = template.series.summary().bounds;
        let cells_across = width.max(height) as u32;
        let is_detailed = |mask: Mask| mask.size().width.max(mask.size().height) > COARSE;
        if corridor_mm.is_some()
            && cells_across < COARSE
            && !template.series.summary().has_contour
            && mask.is_some_and(is_detailed)
            && self.notices.is_empty()
        {
            self.notices
                .push(Message::new("booklet.notice.coarse_outline").with("cells", cells_across));
        }
        Ok(Some(template))
    }

    fn picture(&mut self, turn: usize) -> Result<Mask, Error> {
        if let Some(mask) = &self.pictures[turn] {
            return Ok(mask.clone());
        }
        let mask = self
            .setting
            .context
            .typesetter()?
            .gallery_mask(PICTURES[turn], self.setting.options.allows_contour())?;
        Ok(self.pictures[turn].insert(mask).clone())
    }

    /// A disc has half the cells of a rectangle with the same corridors, so a book's mixture would
    /// go up and down. This gives the corridor at which each kind has as many cells as its
    /// neighbours, unless that is too narrow or no size comes near, and the kind can miss its turn.
    fn balanced(
        &self,
        draft: &mut Draft,
        kind: Kind,
        corridor_mm: f64,
    ) -> Result<Option<f64>, Error> {
        let options = self.setting.options;
        if !(options.book
            && self.setting.adjusts_corridors()
            && (self.mixes_kinds() || options.shape.len() > 1))
        {
            return Ok(Some(corridor_mm));
        }
        let (width, height) = self.setting.layout.room();
        let wanted = COVER * width * height / (corridor_mm * POINTS_A_MILLIMETRE).powi(2);
        let mut balanced = corridor_mm;
        // Sizes are whole numbers, so the first estimate is corrected once.
        for damping in [0.0, 1.0] {
            let cells = draft.fit(balanced)?.map_or(wanted, |cells| cells as f64);
            balanced *= ((cells / wanted).sqrt() + damping) / (1.0 + damping);
        }
        let least = (MOST_NARROWING * corridor_mm).max(NARROWEST_MM.min(corridor_mm));
        let may_miss_turn = self.mixes_kinds() && kind != Kind::Shape(Shape::Square);
        let rounded = (100.0 * balanced.max(least)).round() / 100.0;
        let is_near = |cells: usize| (cells as f64 / wanted - 1.0).abs() <= MOST_UNEVEN;
        let misses_turn =
            may_miss_turn && (balanced < least || !draft.fit(rounded)?.is_some_and(is_near));
        Ok((!misses_turn).then_some(rounded))
    }
}
