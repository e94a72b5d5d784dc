//! The cells that a shape, a size and a mask give, before any carving.

use std::sync::Arc;

use crate::carve::Picture;
use crate::grow::AnyGrid;
use crate::shape::{hexagons::Hexagons, rings::Rings, squares::Squares, triangles::Triangles};
use crate::tiling::{TileShape, Tiling};
use crate::{Error, MAX_CELLS, MAX_MASK_SIDE, MAX_SIDE, Mask, Shape, Size};

pub(crate) struct Uncarved {
    pub(crate) grid: Arc<dyn AnyGrid>,
    pub(crate) picture: Option<Arc<Picture>>,
}

impl Uncarved {
    /// The shape's own outline, or a rectangle. Takes time and memory for each row, but none for
    /// each cell.
    pub(crate) fn plain(shape: Shape, size: Size, is_rectangle: bool) -> Result<Self, Error> {
        size.check_sides(MAX_SIDE)?;
        let (width, height) = (size.width as usize, size.height as usize);
        let rows = || (0..height).map(|y| (y, 0..width)).collect();
        let grid: Arc<dyn AnyGrid> = match (shape, is_rectangle || width != height) {
            (Shape::Square, _) => Arc::new(Squares::rectangle(width, height)),
            (Shape::Circle, false) => Arc::new(Squares::disc(width)),
            (Shape::Rings, false) => Arc::new(Rings::new(width)),
            (Shape::Triangle, false) => Arc::new(Triangles::triangle(width)),
            (Shape::Hexagon, false) => Arc::new(Hexagons::hexagon(width)),
            (Shape::Triangle, true) if width == 1 && height > 2 => return Err(Error::TooNarrow),
            (Shape::Triangle, true) => Arc::new(Triangles::new(rows())),
            (Shape::Hexagon, true) => Arc::new(Hexagons::new(rows())),
            (_, true) if is_rectangle => return Err(Error::MaskNeedsSquares { shape }),
            (_, true) => return Err(Error::UnevenSize { shape, size }),
        };
        Self::checked(grid, size)
    }

    pub(crate) fn masked(
        shape: Shape,
        size: Option<Size>,
        mask: &Mask,
        is_woven: bool,
    ) -> Result<Self, Error> {
        let size = size.unwrap_or_else(|| {
            // A row of triangles is half as high again as a row of squares, so they need more room
            // to show the same detail.
            let halves = if shape == Shape::Triangle { 3 } else { 2 };
            let scaled = |side: u32| (side.saturating_mul(halves) / 2).min(side.max(MAX_MASK_SIDE));
            (
                scaled(mask.default_size().width),
                scaled(mask.default_size().height),
            )
                .into()
        });
        size.check_sides(MAX_MASK_SIDE)?;
        let contour = mask
            .contour()
            .filter(|_| shape == Shape::Square && !is_woven);
        if let Some(cells) = contour.and_then(|contour| contour.cells(size)) {
            return Self::checked(cells, size);
        }
        let tiling = |tiles| Tiling::new(tiles, mask, size).ok_or(Error::TooSmall { size });
        let grid: Arc<dyn AnyGrid> = match shape {
            Shape::Square => {
                let tiling = tiling(TileShape::Square)?;
                Arc::new(Squares::new(
                    tiling.width,
                    tiling.height(),
                    tiling.runs().into_iter(),
                ))
            }
            Shape::Hexagon => Arc::new(Hexagons::new(tiling(TileShape::Hexagon)?.runs())),
            Shape::Triangle => Arc::new(Triangles::new(tiling(TileShape::Triangle)?.runs())),
            Shape::Circle | Shape::Rings => return Err(Error::MaskNeedsSquares { shape }),
        };
        Self::checked(grid, size)
    }

    /// A rectangle that hides the mask.
    pub(crate) fn hidden(size: Option<Size>, mask: &Mask, has_doors: bool) -> Result<Self, Error> {
        let size = size.unwrap_or_else(|| Picture::default_size(mask));
        size.check_sides(MAX_MASK_SIDE)?;
        let picture = Picture::new(mask, size, has_doors)?;
        Ok(Self {
            grid: picture.cells.clone(),
            picture: Some(Arc::new(picture)),
        })
    }

    fn checked(grid: Arc<dyn AnyGrid>, size: Size) -> Result<Self, Error> {
        let limit = MAX_CELLS as u64;
        match grid.layout().unchecked_count() {
            0 | 1 => Err(Error::TooSmall { size }),
            cells if cells > limit => Err(Error::TooManyCells { cells, limit }),
            _ => Ok(Self {
                grid,
                picture: None,
            }),
        }
    }
}
