/// Writes an observation part by part, so that one function gives both its values and its length.
///
/// ```
/// use tabletop_kit::learn::Writer;
///
/// let describe = |out: &mut Writer<'_>| {
///     out.count(30, 10);
///     out.marks(3, Some(1));
/// };
/// let mut observation = vec![0.0; Writer::len_of(describe)];
/// Writer::fill(&mut observation, describe);
/// assert_eq!(observation, [0.75, 0.0, 1.0, 0.0]);
/// ```
#[derive(Debug)]
pub struct Writer<'a> {
    values: &'a mut [f32],
    /// How many values have been written. Those past the buffer's end are only counted.
    len: usize,
}

impl Writer<'_> {
    /// How many values `describe` writes.
    pub fn len_of(describe: impl FnOnce(&mut Writer<'_>)) -> usize {
        Self::run(&mut [], describe)
    }

    /// Has `describe` write a whole observation.
    ///
    /// # Panics
    ///
    /// If it writes more values than the buffer holds, or fewer.
    #[inline]
    #[track_caller]
    pub fn fill(observation: &mut [f32], describe: impl FnOnce(&mut Writer<'_>)) {
        let (room, len) = (observation.len(), Self::run(observation, describe));
        assert!(
            room == len,
            "the buffer has {room} places, but an observation has {len} values"
        );
    }

    #[inline]
    fn run(values: &mut [f32], describe: impl FnOnce(&mut Writer<'_>)) -> usize {
        values.fill(0.0);
        let mut writer = Writer { values, len: 0 };
        describe(&mut writer);
        writer.len
    }

    /// One value, which should be from -1 to 1.
    #[inline]
    pub fn value(&mut self, value: f32) {
        if let Some(place) = self.values.get_mut(self.len) {
            *place = value;
        }
        self.len += 1;
    }

    /// 1 or 0.
    #[inline]
    pub fn flag(&mut self, is_set: bool) {
        self.value(u8::from(is_set).into());
    }

    /// `part / whole`, but at most 1, and 0 if the whole is.
    #[inline]
    pub fn share(&mut self, part: u32, whole: u32) {
        self.value(part.min(whole) as f32 / whole.max(1) as f32);
    }

    /// A count with no natural bound, as `count / (|count| + half)`. So `half` gives 0.5, and small
    /// counts stay far apart.
    #[inline]
    pub fn count(&mut self, count: impl Into<i64>, half: u32) {
        self.value(scaled(count.into() as f32, half));
    }

    /// A [`count`](Self::count) for each number of each group. That is several times as quick as
    /// writing them one by one.
    #[inline]
    pub fn counts<const N: usize>(
        &mut self,
        groups: impl ExactSizeIterator<Item = [u32; N]>,
        half: u32,
    ) {
        let part = self.part(N * groups.len());
        for (values, counts) in part.as_chunks_mut::<N>().0.iter_mut().zip(groups) {
            (values.iter_mut().zip(counts)).for_each(|(value, count)| *value = count as f32);
        }
        part.iter_mut()
            .for_each(|value| *value = scaled(*value, half));
    }

    /// `len` values, of which those at these places are 1 and the others 0.
    #[inline]
    pub fn marks(&mut self, len: usize, places: impl IntoIterator<Item = usize>) {
        let part = self.part(len);
        // Unlike a `for`, this runs a nested iterator as nested loops.
        places.into_iter().for_each(|place| {
            if let Some(value) = part.get_mut(place) {
                *value = 1.0;
            }
        });
    }

    /// `len` values that are 0, to be set in place. The slice is empty if there is no room for
    /// them, as when they are only being counted.
    #[inline]
    pub fn part(&mut self, len: usize) -> &mut [f32] {
        let places = self.len..self.len + len;
        self.len = places.end;
        self.values.get_mut(places).unwrap_or_default()
    }
}

#[inline]
fn scaled(count: f32, half: u32) -> f32 {
    count / (count.abs() + half.max(1) as f32)
}
