/// A running sum that carries its rounding error. A plain sum of a million equal terms is out by
/// about 1e-11, which is more than the odds allow.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    rounded: f64,
    error: f64,
}

impl Sum {
    pub(super) fn of(terms: impl IntoIterator<Item = f64>) -> f64 {
        let mut sum = Self::default();
        terms.into_iter().for_each(|term| sum.add(term));
        sum.value()
    }

    /// Knuth's two-sum.
    #[inline]
    pub(super) fn add(&mut self, term: f64) {
        let rounded = self.rounded + term;
        let added = rounded - self.rounded;
        self.error += (self.rounded - (rounded - added)) + (term - added);
        self.rounded = rounded;
    }

    #[inline]
    pub(super) fn value(self) -> f64 {
        self.rounded + self.error
    }
}
