use std::fmt::Debug;
use std::str::FromStr;

/// A call as `known-answers.txt` spells it. Arguments stay as written, since most languages
/// spell numbers and quoted text that way too.
#[derive(Debug)]
pub struct Call {
    pub name: String,
    pub args: Vec<String>,
    /// The arguments of the form `KEY=WEIGHT`, which are not in `args`.
    pub entries: Vec<(String, String)>,
}

impl Call {
    pub fn parse(text: &str) -> Self {
        let (name, args) = text.strip_suffix(')').unwrap().split_once('(').unwrap();
        let mut call = Self {
            name: name.into(),
            args: Vec::new(),
            entries: Vec::new(),
        };
        for arg in args.split_terminator(", ") {
            match arg.split_once('=').filter(|_| !arg.ends_with('"')) {
                Some((key, weight)) => call.entries.push((key.into(), weight.into())),
                None => call.args.push(arg.into()),
            }
        }
        call
    }

    pub fn arg<T: FromStr<Err: Debug>>(&self, index: usize) -> T {
        unquoted(&self.args[index]).parse().unwrap()
    }

    pub fn args_from<T: FromStr<Err: Debug>>(&self, first: usize) -> Vec<T> {
        (first..self.args.len())
            .map(|index| self.arg(index))
            .collect()
    }

    /// The size of `bag(size, draws)`, or the size and text of `bag(size, draws, text)`.
    pub fn bag_args(&self, separator: &str) -> String {
        [&self.args[..1], &self.args[2..]].concat().join(separator)
    }

    /// The entries, each as `spell` writes its key and weight.
    pub fn table(&self, separator: &str, spell: fn(&str, &str) -> String) -> String {
        Vec::from_iter(self.entries.iter().map(|(key, weight)| spell(key, weight))).join(separator)
    }
}

pub fn unquoted(arg: &str) -> &str {
    arg.trim_matches('"')
}
