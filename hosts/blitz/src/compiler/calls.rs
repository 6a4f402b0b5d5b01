//! Calls to commands and Functions, checked against their signatures.

use std::rc::Rc;

use super::statements::ends_statement;
use super::{Compiler, Result};
use crate::program::{Op, Routine};
use crate::types::Type;

impl Compiler<'_> {
    /// Whether `Alias.Name` comes next. A variable may share its name with an alias.
    pub(super) fn at_module_member(&self) -> bool {
        let name = self.peek();
        self.ahead(1).is(".")
            && match self.program.imports.get(&name.key()) {
                Some(import) => {
                    import.routines.contains_key(&self.ahead(2).key())
                        || self.variable(name).is_err()
                }
                // With no such variable either, a call's name is the better guess at what is missing.
                None => {
                    let member = self.ahead(2).key();
                    self.variable(name).is_err() && member != "add" && member != "count"
                }
            }
    }

    pub(super) fn call_expression(&mut self) -> Result<Type> {
        let candidates = self.callee()?;
        let routine = self.call(&candidates, true)?;
        if routine.result == Type::Nothing {
            return Err(self.error(format!("{} gives no value", routine.name)));
        }
        Ok(routine.result)
    }

    pub(super) fn call_statement(&mut self) -> Result {
        let candidates = self.callee()?;
        self.call(&candidates, self.brackets_end_statement())?;
        self.emit(Op::Pop);
        Ok(())
    }

    /// Tells `Print(1 + 2)` from `Print (1 + 2) * 3`, whose brackets are part of an argument.
    fn brackets_end_statement(&self) -> bool {
        if !self.peek().is("(") {
            return false;
        }
        let (mut depth, mut distance) = (1_usize, 1);
        while depth > 0 && !self.ahead(distance).ends_line() {
            let token = self.ahead(distance);
            depth = depth + usize::from(token.is("(")) - usize::from(token.is(")"));
            distance += 1;
        }
        ends_statement(self.ahead(distance))
    }

    /// Every signature of the name that comes next.
    fn callee(&mut self) -> Result<Vec<Rc<Routine>>> {
        let name = self.name()?;
        if self.accept(".") {
            let import = self.imported(name)?;
            let member = self.name()?;
            let found = import.routines.get(&member.key()).cloned();
            return found.ok_or_else(|| {
                member.error(format!(
                    "{} has no function `{}`",
                    import.module.path, member.text
                ))
            });
        }
        self.program
            .routines
            .get(&name.key())
            .cloned()
            .ok_or_else(|| {
                name.error(format!(
                    "`{}` is not a Function, an array or a command in this host's subset",
                    name.text
                ))
            })
    }

    fn call(&mut self, candidates: &[Rc<Routine>], bracketed: bool) -> Result<Rc<Routine>> {
        if bracketed {
            self.expect("(")?;
        }
        let empty = if bracketed {
            self.peek().is(")")
        } else {
            ends_statement(self.peek())
        };
        let arguments = if empty {
            Vec::new()
        } else {
            self.separated(Self::expression)?
        };
        if bracketed {
            self.expect(")")?;
        }

        let conversions = |routine: &&Rc<Routine>| {
            arguments
                .iter()
                .zip(&routine.parameters)
                .filter(|(found, wanted)| !found.widens_to(wanted.of))
                .count()
        };
        let routine = candidates
            .iter()
            .filter(|routine| check_arguments(routine, &arguments).is_ok())
            .min_by_key(conversions)
            .unwrap_or(&candidates[0]);
        check_arguments(routine, &arguments)
            .map_err(|message| self.error(format!("{}: {message}", routine.name)))?;
        for omitted in &routine.parameters[arguments.len()..] {
            if let Some(default) = &omitted.default {
                self.emit(Op::Push(default.clone()));
            }
        }
        self.emit(Op::Call(routine.clone()));
        Ok(routine.clone())
    }
}

fn check_arguments(routine: &Routine, arguments: &[Type]) -> Result<(), String> {
    let most = routine.parameters.len();
    if arguments.len() > most {
        return Err(format!(
            "too many arguments: it takes {most}, not {}",
            arguments.len()
        ));
    }
    for (index, parameter) in routine.parameters.iter().enumerate() {
        let (name, wanted) = (&parameter.name, parameter.of);
        match arguments.get(index) {
            Some(found) if !found.converts_to(wanted) => {
                return Err(format!("{name} must be {wanted}, not {found}"));
            }
            None if parameter.default.is_none() => {
                return Err(format!("the argument {name}:{wanted} is missing"));
            }
            _ => {}
        }
    }
    Ok(())
}
