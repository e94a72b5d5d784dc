//! Leaderboards.

use std::collections::HashMap;

use mongodb::bson::doc;

use super::{
    bands::{BOTTOM, within},
    collection::{all, at_most},
    database::Database,
    documents::StandingDocument,
};
use crate::{LeaderboardPage, Ranking, Result, Standing};

impl Database {
    pub async fn page(
        &self,
        ranking: &Ranking,
        offset: u32,
        limit: u32,
    ) -> Result<LeaderboardPage> {
        let bands = self.bands_before(ranking, BOTTOM).await?;
        let (total, mut skip, mut found) =
            (bands.iter().map(|band| band.size).sum(), offset, Vec::new());
        for band in bands {
            if skip < band.size {
                let onward = self
                    .standings
                    .find(within(ranking, doc! { "place": { "$gte": band.start } }));
                found = at_most(limit, onward.sort(doc! { "place": 1 }).skip(skip.into())).await?;
                break;
            }
            skip -= band.size;
        }
        let standings = self.with_nicknames(found, offset).await?;
        Ok(LeaderboardPage { standings, total })
    }

    pub async fn around(
        &self,
        ranking: &Ranking,
        player: &str,
        neighbours: u32,
    ) -> Result<Vec<Standing>> {
        let own = within(ranking, doc! { "player": player });
        let Some(own) = self.standings.find_one(own).await? else {
            return Ok(Vec::new());
        };
        let higher = within(ranking, doc! { "place": { "$lt": &own.sort_key } });
        let lower = within(ranking, doc! { "place": { "$gt": &own.sort_key } });
        let bands = self.bands_before(ranking, &own.sort_key).await?;
        let above: u32 = bands.iter().map(|band| band.size).sum();

        let upward = self.standings.find(higher).sort(doc! { "place": -1 });
        let mut found = at_most(neighbours.min(above), upward).await?;
        let unshown = above - found.len() as u32;
        found.reverse();
        found.push(own);
        let downward = self.standings.find(lower).sort(doc! { "place": 1 });
        found.extend(at_most(neighbours, downward).await?);
        self.with_nicknames(found, unshown).await
    }

    pub async fn bests(&self, player: &str, period: &str) -> Result<Vec<(String, u32)>> {
        let filter = doc! { "player": player, "period": period };
        let found = all(self.standings.find(filter).sort(doc! { "table": 1 })).await?;
        Ok(found
            .into_iter()
            .map(|it| (it.leaderboard, it.score))
            .collect())
    }

    /// Ranks consecutive standings that have `above` others above them.
    async fn with_nicknames(
        &self,
        found: Vec<StandingDocument>,
        above: u32,
    ) -> Result<Vec<Standing>> {
        let ids: Vec<_> = found.iter().map(|it| it.player.as_str()).collect();
        let filter = doc! { "_id": { "$in": ids }, "removed": false, "hidden": { "$ne": true } };
        let players = all(self.players.find(filter)).await?.into_iter();
        let mut nicknames: HashMap<_, _> = players.map(|it| (it.id, it.nickname)).collect();
        let named = found.into_iter().zip(1..).filter_map(|(it, index)| {
            Some(Standing {
                rank: above + index,
                nickname: nicknames.remove(&it.player)?,
                player: it.player,
                run: it.run,
                score: it.score,
                grade: it.grade,
                stage: it.stage,
                finished_at: it.finished_at,
                time: it.time,
            })
        });
        Ok(named.collect())
    }
}
