//! Branches and loops. A forward jump is emitted with no target, and landed later.

use super::{Compiler, Result};
use crate::lexer::{Kind, Token};
use crate::operators::Binary;
use crate::program::Op;
use crate::types::Type;
use crate::value::Value;

impl Compiler<'_> {
    fn condition(&mut self) -> Result {
        let found = self.expression()?;
        self.require_number("a condition", found)
    }

    pub(super) fn conditional(&mut self, opener: Token) -> Result {
        let mut one_line = None;
        let mut done = Vec::new();
        loop {
            self.condition()?;
            self.accept("Then");
            let skip = self.emit(Op::JumpUnless(0));
            let next = self.peek();
            self.block(*one_line.get_or_insert(!next.ends_line() && !next.is(":")))?;
            done.push(self.emit(Op::Jump(0)));
            self.land([skip]);
            if !self.accept("ElseIf") {
                break;
            }
        }
        let one_line = one_line == Some(true);
        if self.accept("Else") {
            self.block(one_line)?;
        }
        self.land(done);
        if one_line {
            Ok(())
        } else {
            self.close(opener, "EndIf")
        }
    }

    pub(super) fn select(&mut self, opener: Token) -> Result {
        let subject = self.expression()?;
        let slot = self.new_slot(subject);
        self.emit(Op::Store(slot));
        while self.peek().kind == Kind::EndOfLine || self.peek().is(":") {
            self.take();
        }
        let mut done = Vec::new();
        while self.accept("Case") {
            let matches = self.separated(|this| {
                this.emit(Op::Load(slot));
                let case = this.expression()?;
                this.binary(Binary::Equal, "Case", subject, case)?;
                Ok(this.emit(Op::JumpIf(0)))
            })?;
            let skip = self.emit(Op::Jump(0));
            self.land(matches);
            self.block(false)?;
            done.push(self.emit(Op::Jump(0)));
            self.land([skip]);
        }
        if self.accept("Default") {
            self.block(false)?;
        }
        self.land(done);
        self.close(opener, "End Select")
    }

    /// A loop's block. Gives the jumps of its `Exit`s.
    fn loop_body(&mut self) -> Result<Vec<usize>> {
        self.exits.push(Vec::new());
        self.block(false)?;
        Ok(self.exits.pop().unwrap_or_default())
    }

    pub(super) fn exit(&mut self) -> Result {
        let jump = self.emit(Op::Jump(0));
        let Some(exits) = self.exits.last_mut() else {
            return Err(self.error("`Exit` is outside a loop"));
        };
        exits.push(jump);
        Ok(())
    }

    pub(super) fn while_loop(&mut self, opener: Token) -> Result {
        let top = self.here();
        self.condition()?;
        let finished = self.emit(Op::JumpUnless(0));
        let exits = self.loop_body()?;
        self.close(opener, "Wend")?;
        self.emit(Op::Jump(top));
        self.land(exits.into_iter().chain([finished]));
        Ok(())
    }

    pub(super) fn repeat_loop(&mut self, opener: Token) -> Result {
        let top = self.here();
        let exits = self.loop_body()?;
        if self.accept("Forever") {
            self.emit(Op::Jump(top));
        } else {
            self.close(opener, "Until")?;
            self.condition()?;
            self.emit(Op::JumpUnless(top));
        }
        self.land(exits);
        Ok(())
    }

    pub(super) fn for_loop(&mut self, opener: Token) -> Result {
        let name = self.name()?;
        let (counter, of) = self.assignable(name)?;
        self.require_number("a loop's counter", of)?;
        self.expect("=")?;
        self.expression_as(of)?;
        self.expect("To")?;

        let top = self.emit(Op::Store(counter));
        self.emit(Op::Load(counter));
        self.expression_as(of)?;
        let step = self.step(of)?;
        self.emit(Op::Binary(if step.double() > 0.0 {
            Binary::LessOrEqual
        } else {
            Binary::GreaterOrEqual
        }));
        let finished = self.emit(Op::JumpUnless(0));

        let exits = self.loop_body()?;
        self.close(opener, "Next")?;
        self.emit(Op::Load(counter));
        self.emit(Op::Push(step));
        let wrapped = self.emit(Op::Step(0));
        self.emit(Op::Jump(top));
        self.land(exits.into_iter().chain([finished, wrapped]));
        Ok(())
    }

    fn step(&mut self, of: Type) -> Result<Value> {
        if !self.accept("Step") {
            return Value::Int(1)
                .convert(of)
                .map_err(|message| self.error(message));
        }
        let step = self.constant(of)?;
        if step.is_true() {
            Ok(step)
        } else {
            Err(self.error("`Step` cannot be 0"))
        }
    }
}
