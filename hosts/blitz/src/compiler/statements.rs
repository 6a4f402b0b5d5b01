//! Sequences of statements, and the statements that hold no block.

use std::collections::HashMap;

use super::{Compiler, Result};
use crate::lexer::{Kind, Token};
use crate::program::Op;
use crate::types::Type;
use crate::value::Value;

/// Keywords that end the block before them.
const CLOSERS: &[&str] = &[
    "Case",
    "Default",
    "Else",
    "ElseIf",
    "End Function",
    "End Select",
    "EndIf",
    "Forever",
    "Next",
    "Until",
    "Wend",
];

fn ends_block(token: Token) -> bool {
    token.kind == Kind::EndOfSource || (token.kind == Kind::Word && CLOSERS.contains(&token.text))
}

pub fn ends_statement(token: Token) -> bool {
    token.ends_line() || token.is(":") || ends_block(token)
}

impl Compiler<'_> {
    /// Statements with Locals of their own, up to a closing keyword or, if `one_line`, the line's end.
    pub(super) fn block(&mut self, one_line: bool) -> Result {
        self.blocks.push(HashMap::new());
        self.nested(|this| this.statements(one_line))?;
        self.blocks.pop();
        Ok(())
    }

    pub(super) fn statements(&mut self, one_line: bool) -> Result {
        loop {
            let token = self.peek();
            if ends_block(token) || (one_line && token.ends_line()) {
                return Ok(());
            }
            if ends_statement(token) {
                self.take();
                continue;
            }
            self.statement()?;
            if !ends_statement(self.peek()) {
                return Err(self.expected("the end of the statement"));
            }
        }
    }

    /// Takes the keyword that closes the block which `opener` began.
    pub(super) fn close(&mut self, opener: Token, closer: &str) -> Result {
        if self.accept(closer) {
            Ok(())
        } else if self.peek().kind == Kind::EndOfSource {
            Err(opener.error(format!("`{}` has no `{closer}`", opener.text)))
        } else {
            Err(self.expected(&format!(
                "`{closer}` for the `{}` on line {}",
                opener.text, opener.line
            )))
        }
    }

    fn statement(&mut self) -> Result {
        if self.peek().kind == Kind::Name {
            return self.assignment_or_call();
        }
        let start = self.position;
        let keyword = self.take();
        match keyword.text {
            "Import" | "Const" | "Function" | "Global" | "Dialect" if !self.blocks.is_empty() => {
                return Err(keyword.error(format!(
                    "`{}` cannot be inside a block or a Function",
                    keyword.text
                )));
            }
            "Import" | "Const" | "Function" => self.position = self.hoisted[&start],
            "Dialect" => self.dialect()?,
            "Local" | "Global" => {
                _ = self.separated(|this| this.declare_variable(keyword.is("Global")))?
            }
            "Dim" => _ = self.separated(Self::declare_array)?,
            "If" => self.conditional(keyword)?,
            "Select" => self.select(keyword)?,
            "While" => self.while_loop(keyword)?,
            "Repeat" => self.repeat_loop(keyword)?,
            "For" => self.for_loop(keyword)?,
            "Exit" => self.exit()?,
            "Return" => self.return_statement()?,
            "Delete" => self.delete()?,
            "End" => _ = self.emit(Op::End),
            _ => {
                return Err(keyword.error(format!(
                    "a statement cannot start with {}",
                    keyword.describe()
                )));
            }
        }
        Ok(())
    }

    fn dialect(&mut self) -> Result {
        if !self.peek().text.eq_ignore_ascii_case("\"modern\"") {
            return Err(self.expected("\"modern\", the only dialect of this host"));
        }
        self.take();
        Ok(())
    }

    fn return_statement(&mut self) -> Result {
        let frame = self
            .frame
            .as_ref()
            .ok_or_else(|| self.error("`Return` is outside a Function"))?;
        let result = frame.result;
        if ends_statement(self.peek()) {
            self.emit(Op::Push(Value::initial(result)));
        } else {
            self.expression_as(result)?;
        }
        self.emit(Op::Return);
        Ok(())
    }

    fn delete(&mut self) -> Result {
        let found = self.expression()?;
        if !found.is_deletable() {
            return Err(self.error(format!("`Delete` takes an object or a List, not {found}")));
        }
        self.emit(Op::Delete);
        Ok(())
    }

    fn assignment_or_call(&mut self) -> Result {
        let (name, next) = (self.peek(), self.ahead(1));
        if next.is("=") {
            self.take();
            let (slot, of) = self.assignable(name)?;
            self.assign(of, Op::Store(slot))
        } else if let Some(array) = self.array_element()? {
            if self.peek().is("=") {
                return self.assign(array.element, Op::StoreElement(array));
            }
            let element = array.element;
            self.emit(Op::LoadElement(array));
            self.change_list(element)
        } else if next.is("[") || (next.is(".") && !self.at_module_member()) {
            let list = self.load_variable()?;
            self.change_list(list)
        } else {
            self.call_statement()
        }
    }

    fn assign(&mut self, of: Type, store: Op) -> Result {
        self.expect("=")?;
        self.expression_as(of)?;
        self.emit(store);
        Ok(())
    }

    /// `[index] = value` or `.Add(value)`, after a List.
    fn change_list(&mut self, list: Type) -> Result {
        if !self.peek().is("[") && !self.peek().is(".") {
            return Err(self.expected("`=`"));
        }
        let item = self.item_type(list)?;
        if self.accept("[") {
            self.expression_as(Type::Int)?;
            self.expect("]")?;
            return self.assign(item, Op::StoreItem);
        }
        if !(self.accept(".") && self.accept_name("Add")) {
            return Err(self.expected("`Add`"));
        }
        self.expression_as(item)?;
        self.emit(Op::Add);
        Ok(())
    }
}
