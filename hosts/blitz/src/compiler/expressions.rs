//! Expressions. Each leaves one value on the stack, and gives the compiler its type.

use std::rc::Rc;

use super::{Compiler, Result};
use crate::lexer::Kind;
use crate::operators::{Binary, Unary};
use crate::program::{Array, Op, Variable};
use crate::types::Type;
use crate::value::Value;

impl Compiler<'_> {
    pub(super) fn expression(&mut self) -> Result<Type> {
        self.nested(|this| this.operators_above(0))
    }

    pub(super) fn expression_as(&mut self, wanted: Type) -> Result {
        let found = self.expression()?;
        if !found.converts_to(wanted) {
            return Err(self.error(format!("expected {wanted}, found {found}")));
        }
        if found != wanted {
            self.emit(Op::Convert(wanted));
        }
        Ok(())
    }

    /// Works out now an expression made of literals, constants and operators.
    pub(super) fn constant(&mut self, wanted: Type) -> Result<Value> {
        let start = self.here();
        self.expression_as(wanted)?;
        let steps = self.program.code.split_off(start);
        fold(steps.into_iter().map(|(op, _)| op)).map_err(|message| self.error(message))
    }

    pub(super) fn require_number(&self, what: &str, found: Type) -> Result {
        if found.is_number() {
            return Ok(());
        }
        Err(self.error(format!("{what} must be a number, not {found}")))
    }

    fn operators_above(&mut self, precedence: u8) -> Result<Type> {
        let mut left = self.unary()?;
        while let Some(operator) = Binary::named(self.peek().text)
            && operator.precedence() > precedence
        {
            let word = self.take().text;
            let right = self.operators_above(operator.precedence())?;
            left = self.binary(operator, word, left, right)?;
        }
        Ok(left)
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        word: &str,
        left: Type,
        right: Type,
    ) -> Result<Type> {
        self.emit(Op::Binary(operator));
        operator
            .result(left, right)
            .ok_or_else(|| self.error(format!("`{word}` cannot take {left} and {right}")))
    }

    fn unary(&mut self) -> Result<Type> {
        if self.accept("Not") {
            // `Not` binds loosest, so it takes all that follows.
            let found = self.expression()?;
            self.require_number("what follows `Not`", found)?;
            self.emit(Op::Unary(Unary::Not));
            return Ok(Type::Int);
        }
        let negative = self.accept("-");
        if !negative && !self.accept("+") {
            let found = self.primary()?;
            return self.read_list(found);
        }
        if negative && self.peek().kind == Kind::Number {
            // Read with its sign, since the lowest Int and Long have no positive twin.
            return self.number("-");
        }
        let found = self.nested(Self::unary)?;
        self.require_number("what follows a sign", found)?;
        if negative {
            self.emit(Op::Unary(Unary::Negate));
        }
        Ok(found)
    }

    fn primary(&mut self) -> Result<Type> {
        let token = self.peek();
        let (op, found) = match (token.kind, token.text) {
            (Kind::Name, _) => return self.named_value(),
            (Kind::Number, _) => return self.number(""),
            (Kind::Text, quoted) => {
                let text = Value::new_text(quoted.trim_matches('"'));
                (
                    Op::Push(text.map_err(|message| self.error(message))?),
                    Type::Str,
                )
            }
            (_, "True" | "False") => (Op::Push(token.is("True").into()), Type::Int),
            (_, "Null") => (Op::Push(Value::Null), Type::Null),
            (_, "New") => {
                self.take();
                if self.peek().key() != "list" {
                    return Err(self.expected("`List` after `New`"));
                }
                (Op::NewList, Type::NewList)
            }
            (_, "(") => {
                self.take();
                let inner = self.expression()?;
                self.expect(")")?;
                return Ok(inner);
            }
            _ => return Err(self.expected("a value")),
        };
        self.take();
        self.emit(op);
        Ok(found)
    }

    fn number(&mut self, sign: &str) -> Result<Type> {
        let token = self.take();
        let (value, found) = parse_number(&format!("{sign}{}", token.text))
            .map_err(|message| token.error(message))?;
        self.emit(Op::Push(value));
        Ok(found)
    }

    fn named_value(&mut self) -> Result<Type> {
        if let Some(array) = self.array_element()? {
            let element = array.element;
            self.emit(Op::LoadElement(array));
            Ok(element)
        } else if self.ahead(1).is("(") || self.at_module_member() {
            self.call_expression()
        } else {
            self.load_variable()
        }
    }

    pub(super) fn load_variable(&mut self) -> Result<Type> {
        let name = self.take();
        let (op, found) = match self.variable(name)? {
            Variable::Const(value, of) => (Op::Push(value), of),
            Variable::Global(slot, of) | Variable::Local(slot, of) => (Op::Load(slot), of),
        };
        self.emit(op);
        Ok(found)
    }

    /// If an array's element comes next, compiles its indexes and gives the array.
    pub(super) fn array_element(&mut self) -> Result<Option<Rc<Array>>> {
        let array = self.program.arrays.get(&self.peek().key());
        let Some(array) = array.filter(|_| self.ahead(1).is("(")).cloned() else {
            return Ok(None);
        };
        self.take();
        let given = self.indexes()?;
        if given != array.dimensions {
            return Err(self.error(format!(
                "`{}` takes an index for each dimension: {}, not {given}",
                array.name, array.dimensions
            )));
        }
        Ok(Some(array))
    }

    /// Ints in round brackets. Gives their count.
    pub(super) fn indexes(&mut self) -> Result<usize> {
        self.expect("(")?;
        let count = self.separated(|this| this.expression_as(Type::Int))?.len();
        self.expect(")")?;
        Ok(count)
    }

    /// `[index]` or `.Count`, if either follows a value.
    fn read_list(&mut self, list: Type) -> Result<Type> {
        if self.accept("[") {
            let item = self.item_type(list)?;
            self.expression_as(Type::Int)?;
            self.expect("]")?;
            self.emit(Op::LoadItem);
            Ok(item)
        } else if self.accept(".") {
            self.item_type(list)?;
            if !self.accept_name("Count") {
                return Err(self.expected("`Count`"));
            }
            if self.accept("(") {
                self.expect(")")?;
            }
            self.emit(Op::Count);
            Ok(Type::Int)
        } else {
            Ok(list)
        }
    }

    pub(super) fn item_type(&self, list: Type) -> Result<Type> {
        match list {
            Type::List(item) => Ok(*item),
            _ => Err(self.error(format!("only a List has items or members, not {list}"))),
        }
    }
}

fn parse_number(written: &str) -> Result<(Value, Type), String> {
    let malformed = || format!("`{written}` is not a number");
    let too_large = |advice: &str| format!("{written} does not fit the type {advice}");
    let is_integer = |text: &str| {
        text.trim_start_matches('-')
            .bytes()
            .all(|byte| byte.is_ascii_digit())
    };
    if is_integer(written) {
        let value = written
            .parse()
            .map_err(|_| too_large("Int; end it with L for a Long"))?;
        Ok((Value::Int(value), Type::Int))
    } else if let Some(digits) = written
        .strip_suffix(['L', 'l'])
        .filter(|digits| is_integer(digits))
    {
        Ok((
            Value::Long(digits.parse().map_err(|_| too_large("Long"))?),
            Type::Long,
        ))
    } else {
        let digits = written.strip_suffix(['D', 'd']).unwrap_or(written);
        let value: f64 = digits.parse().map_err(|_| malformed())?;
        if value.is_finite() {
            Ok((Value::Double(value), Type::Double))
        } else {
            Err(too_large("Double"))
        }
    }
}

fn fold(steps: impl Iterator<Item = Op>) -> Result<Value, String> {
    let mut stack: Vec<Value> = Vec::new();
    for op in steps {
        let (operands, value) = match (op, stack.as_slice()) {
            (Op::Push(value), _) => (0, value),
            (Op::Convert(target), [.., value]) => (1, value.convert(target)?),
            (Op::Unary(operator), [.., value]) => (1, operator.apply(value)),
            (Op::Binary(operator), [.., left, right]) => (2, operator.apply(left, right)?),
            _ => return Err("this value must be constant: literals, Consts and operators".into()),
        };
        stack.truncate(stack.len() - operands);
        stack.push(value);
    }
    Ok(stack.swap_remove(0))
}
