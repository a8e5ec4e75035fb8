//! The numbers by which a card file refers to a map file.

use std::collections::BTreeMap;

use crate::map::{Region, Territory};

/// A file's numbers may have gaps, and a region that is dropped leaves one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Numbers {
    pub(crate) territories: BTreeMap<u32, Territory>,
    pub(crate) regions: BTreeMap<u32, Region>,
}
