//! Counted stretches of a ranking, so that a rank is a short sum.
//!
//! With no transactions, a size cannot be changed together with a standing. So a writer only notes
//! that a band has changed, which is safe to repeat, and the next reader counts that band again.

use futures_util::{StreamExt, TryStreamExt, stream};
use mongodb::bson::{self, Document, doc};

use super::{
    collection::{all, at_most},
    database::Database,
    documents::{BandCount, BandDocument},
};
use crate::{Ranking, Result};

/// A band that is found to be larger is split. A ranking that is smaller has none.
const LARGEST_BAND: u32 = if cfg!(test) { 4 } else { 4000 };
const COUNTS_AT_ONCE: usize = 8;
/// A sort key begins with a hexadecimal digit, so this is after every one.
pub const BOTTOM: &str = "z";

#[derive(Clone)]
pub struct Band {
    pub start: String,
    end: String,
    pub size: u32,
    /// The band's changes before it was counted, if that count is not stored yet.
    counted_at: Option<i64>,
}

pub fn within(ranking: &Ranking, more: Document) -> Document {
    let mut filter = doc! { "table": &ranking.table, "period": &ranking.period };
    filter.extend(more);
    filter
}

impl Database {
    /// To be called after a standing has come to that place, or left it.
    pub async fn note_change(&self, ranking: &Ranking, place: &str) -> Result<()> {
        let holder = within(ranking, doc! { "start": { "$lte": place } });
        let raise = doc! { "$inc": { "changes": 1_i64 } };
        self.bands
            .change_first(holder, doc! { "start": -1 }, raise)
            .await?;
        Ok(())
    }

    /// All the standings before the place `end`, in bands. The last is cut short there.
    pub async fn bands_before(&self, ranking: &Ranking, end: &str) -> Result<Vec<Band>> {
        let find = self
            .bands
            .find(within(ranking, doc! { "start": { "$lt": end } }));
        let find = find
            .projection(doc! { "_id": 0, "table": 0, "period": 0 })
            .batch_size(10_000);
        let mut stored = all(find.sort(doc! { "start": 1 })).await?;
        if stored.first().is_none_or(|top| !top.start.is_empty()) {
            // No stored band has had so few changes, so no count of this one can pass for true.
            stored.insert(
                0,
                BandDocument {
                    changes: -1,
                    ..BandDocument::default()
                },
            );
        }
        let ends = Vec::from_iter(
            stored[1..]
                .iter()
                .map(|next| next.start.clone())
                .chain([end.into()]),
        );
        let sized = stream::iter(stored.into_iter().zip(ends))
            .map(|(band, end)| self.sized(ranking, band, end));
        let bands: Vec<_> = sized.buffered(COUNTS_AT_ONCE).try_collect().await?;

        let is_worth_storing = |band: &Band| {
            band.counted_at.is_some() && bands.len() > 1 && (band.end != end || end == BOTTOM)
        };
        let untidy = Vec::from_iter(
            bands
                .iter()
                .filter(|band| band.size > LARGEST_BAND || is_worth_storing(band))
                .cloned(),
        );
        if !untidy.is_empty()
            && let Ok(turn) = self.tending.clone().try_lock_owned()
        {
            let (database, ranking) = (self.clone(), ranking.clone());
            // Nobody waits for this, and the next reader makes up for a failure.
            tokio::spawn(async move {
                for band in untidy {
                    database.tend(&ranking, band).await.ok();
                }
                drop(turn);
            });
        }
        Ok(bands)
    }

    async fn sized(&self, ranking: &Ranking, band: BandDocument, end: String) -> Result<Band> {
        let (size, counted_at) = match band.count {
            Some(count) if count.end == end && count.changes == band.changes => (count.size, None),
            _ => {
                let inside = within(
                    ranking,
                    doc! { "place": { "$gte": &band.start, "$lt": &end } },
                );
                (
                    self.standings.count(inside).await? as u32,
                    Some(band.changes),
                )
            }
        };
        Ok(Band {
            start: band.start,
            end,
            size,
            counted_at,
        })
    }

    async fn tend(&self, ranking: &Ranking, band: Band) -> Result<()> {
        if band.size <= LARGEST_BAND {
            return self.store_count(ranking, band).await;
        }
        let (half, mut upper) = (
            LARGEST_BAND / 2,
            self.ensure_band(ranking, &band.start).await?,
        );
        for _ in 1..band.size / half {
            let onward = self.standings.find(within(
                ranking,
                doc! { "place": { "$gte": &upper.start, "$lt": &band.end } },
            ));
            let Some(middle) = at_most(1, onward.sort(doc! { "place": 1 }).skip(half.into()))
                .await?
                .pop()
            else {
                break;
            };
            let lower = self.ensure_band(ranking, &middle.sort_key).await?;
            self.store_count(ranking, self.sized(ranking, upper, middle.sort_key).await?)
                .await?;
            upper = lower;
        }
        Ok(())
    }

    async fn ensure_band(&self, ranking: &Ranking, start: &str) -> Result<BandDocument> {
        let add = doc! { "$setOnInsert": { "changes": 0_i64 } };
        self.bands
            .upsert(within(ranking, doc! { "start": start }), add)
            .await
    }

    async fn store_count(
        &self,
        ranking: &Ranking,
        Band {
            start,
            end,
            size,
            counted_at,
        }: Band,
    ) -> Result<()> {
        if let Some(changes) = counted_at {
            let count = bson::serialize_to_bson(&BandCount { size, end, changes })?;
            self.bands
                .update_one(
                    within(ranking, doc! { "start": start }),
                    doc! { "$set": { "count": count } },
                )
                .await?;
        }
        Ok(())
    }
}
