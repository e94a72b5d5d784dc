//! What the print page is sent to show.

use std::ops::RangeInclusive;

use serde::Serialize;
use treadlight_print::booklet::Document;
use treadlight_words::Words;
use utoipa::ToSchema;

use crate::class_list::Column;
use crate::error::Error;
use crate::plan::Plan;

/// Some pages of a set of worksheets.
#[derive(Default, Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preview {
    maze_count: usize,
    page_count: usize,
    /// Of every page, in points.
    width: f64,
    height: f64,
    /// What is not quite as it was asked for.
    notices: Vec<String>,
    pages: Vec<PreviewPage>,
    /// If it is unclear which column of the class list holds the names, there are these and no pages.
    columns: Vec<Column>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PreviewPage {
    /// From 1.
    number: usize,
    svg: String,
    /// The numbers of the mazes on it, from 1.
    mazes: Vec<usize>,
    /// The query of `/maze` for each of those that can be walked there.
    links: Vec<Option<String>>,
    has_answers: bool,
    /// How far apart the walls of its first maze are, unless that is an answer.
    corridor_mm: Option<f64>,
}

impl Preview {
    pub fn of_pages(
        plan: &Plan,
        document: &Document,
        pages: RangeInclusive<usize>,
        words: &dyn Words,
    ) -> Result<Self, Error> {
        let page = |number| {
            let (mazes, has_answers) = (document.mazes_on(number), document.has_answers_on(number));
            let mut svg = Vec::new();
            document.write_svg(number, &plan.mazes(mazes.clone())?, &mut svg)?;
            let first = mazes.clone().next().filter(|_| !has_answers);
            Ok(PreviewPage {
                number,
                svg: String::from_utf8(svg).expect("SVG is text"),
                links: (mazes.clone())
                    .map(|index| plan.link(index).map(|link| link.query()))
                    .collect(),
                mazes: mazes.map(|index| index + 1).collect(),
                has_answers,
                corridor_mm: first.map(|index| plan.corridor_mm(index)),
            })
        };
        let (width, height) = document.page_size();
        Ok(Self {
            maze_count: plan.count(),
            page_count: document.page_count(),
            width,
            height,
            notices: plan
                .notices()
                .iter()
                .chain(&plan.book_notices(document))
                .map(|notice| notice.text(words))
                .collect(),
            pages: pages.map(page).collect::<Result<_, Error>>()?,
            columns: Vec::new(),
        })
    }

    pub fn of_columns(columns: Vec<Column>) -> Self {
        Self {
            columns,
            ..Self::default()
        }
    }
}
