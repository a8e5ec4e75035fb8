//! The berths in clear water, kept up to date from shot to shot.

use super::heat::Heat;
use crate::classic::deduce::{Class, Clues, Cross};
use crate::{CellSet, Size};

/// The berths in clear water for the ships that may lie there.
#[derive(Clone, Debug, Default)]
pub(super) struct Room {
    clear: CellSet,
    /// By length, from 1.
    berths: Vec<Berths>,
    /// A bit for each length whose berths are up to date.
    lengths: u32,
}

/// The berths of one length.
#[derive(Clone, Debug)]
pub(super) struct Berths {
    pub(super) count: u16,
    /// How many of them cover each cell.
    pub(super) cover: Heat,
}

impl Room {
    /// Becomes the room that these clues leave. That is quick if few cells are lost and none gained.
    #[inline]
    pub(super) fn update(&mut self, clues: &Clues) {
        let unnamed = clues.classes.iter().filter(|class| class.unnamed);
        let lengths = unnamed.map(|class| class.length);
        let wanted = lengths.clone().fold(0, |bits, length| bits | 1 << length);
        if !clues.clear.is_subset(&self.clear) || wanted & !self.lengths != 0 {
            let (size, longest) = (clues.rules().size(), lengths.clone().fold(0, u8::max));
            self.clear = size.cells();
            self.berths = Vec::from_iter((1..=longest).map(|length| Berths::all(size, length)));
        }
        self.lengths = wanted;
        for cell in self.clear - clues.clear {
            let cross = Cross::new(cell, &self.clear);
            for length in lengths.clone() {
                let (berths, lost) = (&mut self.berths[usize::from(length) - 1], cross.fan(length));
                berths.count -= u16::from(lost.len());
                berths.cover.add_fans(cell, [(lost, -1)].into_iter());
            }
            self.clear.remove(cell);
        }
    }

    /// The berths of a class, unless a shot has named its ship.
    #[inline]
    pub(super) fn berths(&self, class: &Class) -> Option<&Berths> {
        (class.unnamed).then(|| &self.berths[usize::from(class.length) - 1])
    }
}

impl Berths {
    fn all(size: Size, length: u8) -> Self {
        let on_lines =
            |lines: u8, side: u8| u16::from(lines) * u16::from((side + 1).saturating_sub(length));
        let down = on_lines(size.width(), size.height()) * u16::from(length > 1);
        Self {
            count: on_lines(size.height(), size.width()) + down,
            cover: Heat::of_every_berth(size, length),
        }
    }
}
