//! Claiming territories: each claim is judged by the board that the rest of the draft would give.

use super::weighing::Search;
use crate::bots::planned_board::{Force, NOBODY, Troops};
use crate::sort::CompactSort;
use crate::{Region, Territory};

/// With more territories free than this, the draft is too long to play out.
const MOST_FREE: usize = 64;

/// How many territories of each region each seat has, and [`NOBODY`].
type Claims = Vec<[u32; NOBODY + 1]>;

impl Search<'_> {
    pub(crate) fn claim(&mut self) -> Option<Territory> {
        let (map, own) = (self.planned.map, self.planned.seat.index());
        let mut claims: Claims = vec![[0; NOBODY + 1]; map.region_count()];
        for at in map.territories() {
            claims[map.region_of(at)?.index()][self.planned.at(at).owner] += 1;
        }
        let mut regions: Vec<_> = map.regions().collect();
        regions.retain(|region| claims[region.index()][NOBODY] > 0);
        let urge = |&region: &Region| self.urge(&claims, own, region);
        regions.compact_sort_by(|one, other| urge(other).total_cmp(&urge(one)));
        let free = self.planned.totals.land[NOBODY] as usize;
        if free > MOST_FREE || self.limits.styles == 0 {
            return self.best_in(*regions.first()?, own);
        }

        let (start, mut best) = (self.planned.mark(), (f32::MIN, None));
        for region in regions.into_iter().take(self.limits.stacks) {
            let claim = self.best_in(region, own);
            self.play_out(claims.clone(), region);
            let worth = self.judge();
            self.planned.rewind(start);
            if worth > best.0 {
                best = (worth, claim);
            }
        }
        best.1
    }

    /// How much a seat wants its next claim to be in a region: to gain it, or to deny it to another.
    fn urge(&self, claims: &Claims, seat: usize, region: Region) -> f32 {
        let (map, held) = (self.planned.map, &claims[region.index()]);
        let (size, free) = (map.territories_in(region).len() as u32, held[NOBODY]);
        let worth = (map.bonus(region).max(0) + 1) as f32 / size as f32;
        let leader = held[..NOBODY].iter().copied().max().unwrap_or(0);
        let is_open_to = |count| count + free == size;
        match held[seat] {
            own if is_open_to(own) => {
                worth * (1.0 + 6.0 * (own + 1) as f32 / size as f32 / free as f32)
            }
            _ if is_open_to(leader) && free <= 2 => worth * 5.0 / free as f32,
            own => worth * (own + free) as f32 / size as f32 * (1.0 + own as f32 / size as f32),
        }
    }

    /// The free territory of a region with most neighbours of the seat's own, and fewest others.
    fn best_in(&self, region: Region, seat: usize) -> Option<Territory> {
        let (planned, map) = (&self.planned, self.planned.map);
        let company = |&at: &Territory| -> i32 {
            let neighbours = map.neighbours(at).iter();
            let liking = |&it| if planned.at(it).owner == seat { 3 } else { -1 };
            neighbours.map(liking).sum()
        };
        let members = map.territories_in(region).iter().copied();
        let free = members.filter(|&at| planned.at(at).owner == NOBODY);
        free.max_by_key(company)
    }

    /// Claims in a region, lets every seat follow its urges, and spreads the starting armies.
    fn play_out(&mut self, mut claims: Claims, first: Region) {
        let (map, board) = (self.planned.map, self.planned.board);
        let (mut seat, mut next) = (self.planned.seat, Some(first));
        while let Some(region) = next
            && let Some(at) = self.best_in(region, seat.index())
        {
            self.planned.change(at, |site| site.owner = seat.index());
            claims[region.index()][seat.index()] += 1;
            claims[region.index()][NOBODY] -= 1;
            seat = board.next_after(seat);
            let open = map.regions().filter(|it| claims[it.index()][NOBODY] > 0);
            let urges = open.map(|it| (self.urge(&claims, seat.index(), it), it));
            next = urges.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1);
        }
        let land = self.planned.totals.land;
        self.planned.totals.reserve = 0;
        for at in map.territories() {
            self.planned.change(at, |site| {
                let owner = crate::Seat::from_index(site.owner);
                let all = owner.map_or(0, |it| board.unit_count(it) + board.reserve(it));
                let each = (all as f32 / land[site.owner] as f32).max(1.0);
                site.troops = Troops::still(Force([each, 0.0, 0.0]));
            });
        }
    }
}
