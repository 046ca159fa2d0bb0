//! The parts of calls, assignments and the like, which each grammar lays out in its own way.

use super::grammar::Role;
use super::tree::Node;

pub struct Call<'a> {
    pub name: Node<'a>,
    /// What stands before the dot.
    pub receiver: Option<Node<'a>>,
    pub arguments: Vec<Node<'a>>,
}

impl Call<'_> {
    /// The names are apart by spaces.
    pub fn is_named(&self, names: &str) -> bool {
        names.split(' ').any(|name| name == self.name.text())
    }
}

impl<'a> Node<'a> {
    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// Its children, less signs, keywords and the value of a `case`.
    pub fn parts(self) -> Vec<Node<'a>> {
        self.children().filter(|child| !child.is(Role::Symbol) && !child.is_case_label()).collect()
    }

    fn is_case_label(self) -> bool {
        self.is_in_block() && self.is_field("value")
    }

    /// Those of itself and all below it that have a role.
    pub fn find(self, role: Role) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        self.all().filter(move |node| node.is(role))
    }

    pub fn has(self, role: Role) -> bool {
        self.find(role).next().is_some()
    }

    pub fn mentions(self, name: &str) -> bool {
        self.find(Role::Name).any(|node| node.text() == name)
    }

    /// Whether it declares a variable of this name, or gives it a value.
    pub fn binds(self, name: &str) -> bool {
        self.find(Role::Name).any(|node| node.text() == name && node.is_bound_here())
    }

    pub fn holds(self, other: Node<'_>) -> bool {
        self.span().start <= other.span().start && other.span().end <= self.span().end
    }

    /// From its parent outward.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> + Clone {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn function(self) -> Option<Node<'a>> {
        self.ancestors().find(|node| node.is(Role::Function))
    }

    /// The loops around it in its own function, the innermost first.
    pub fn loops(self) -> impl Iterator<Item = Node<'a>> {
        self.ancestors().take_while(|it| !it.is(Role::Function)).filter(|it| it.is(Role::Loop))
    }

    pub fn operator(self) -> Option<Node<'a>> {
        self.children().find(|child| child.is(Role::Symbol))
    }

    /// The two sides, if it joins two by one of these operators, which are apart by spaces.
    pub fn sides(self, operators: &str) -> Option<[Node<'a>; 2]> {
        let operator = self.operator()?.text();
        let is_wanted = operators.split(' ').any(|it| it == operator.replace(' ', "_"));
        let is_pair = self.is(Role::Binary) || self.is(Role::Assignment);
        self.parts().try_into().ok().filter(|_| is_pair && is_wanted)
    }

    /// What is inside any parentheses, but for those that Python's `:=` needs.
    pub fn inner(self) -> Node<'a> {
        match self.parts()[..] {
            [only] if self.is(Role::Parentheses) && only.sides(":=").is_none() => only.inner(),
            _ => self,
        }
    }

    pub fn call(self) -> Option<Call<'a>> {
        let callee = self.field("function name").filter(|_| self.is(Role::Call))?;
        let receiver = self.field("object").or(callee.field("object argument"));
        let name = callee.find(Role::Name).next_back()?;
        let list = self.field("arguments")?;
        let arguments = if list.is(Role::Arguments) { list.parts() } else { vec![list] };
        Some(Call { name, receiver, arguments })
    }

    /// The table and the indices of `table[a][b]`.
    pub fn indexing(self) -> Option<(Node<'a>, Vec<Node<'a>>)> {
        let [table, index] = self.parts()[..] else { return None };
        let (table, before) = table.indexing().unwrap_or((table, Vec::new()));
        self.is(Role::Index).then(|| (table, [before, vec![index.inner()]].concat()))
    }

    /// The variable and the value of a declarator, or of an assignment with `=`.
    pub fn definition(self) -> Option<[Node<'a>; 2]> {
        match self.role() {
            Role::Declarator => Some([self.field("name declarator")?, self.field("value")?]),
            _ => self.sides("="),
        }
    }

    /// What a loop, a function or the first branch of a test runs.
    pub fn body(self) -> Option<Node<'a>> {
        self.field("body consequence")
    }

    pub fn condition(self) -> Option<Node<'a>> {
        let clause = self.field("condition").filter(|node| !node.text().ends_with(';'))?;
        // C++ may declare a variable before the test, inside the same parentheses.
        Some(
            clause
                .field("value")
                .filter(|_| clause.is(Role::Parentheses))
                .unwrap_or(clause)
                .inner(),
        )
    }

    /// The statements of a body, with or without braces.
    pub fn statements(self) -> Vec<Node<'a>> {
        if self.is(Role::Block) { self.parts() } else { vec![self] }
    }

    pub fn is_in_block(self) -> bool {
        self.parent().is_some_and(|parent| parent.is(Role::Block))
    }

    /// Whether it is all that a loop or a branch runs.
    pub fn is_body(self) -> bool {
        self.parent().is_some_and(|parent| match parent.role() {
            Role::If | Role::Loop => {
                self.is_field("body consequence alternative") && !self.is(Role::Else)
            }
            Role::Else => !self.is(Role::Symbol),
            _ => false,
        })
    }

    pub fn is_else_if(self) -> bool {
        self.is(Role::If)
            && (self.is_field("alternative") || self.parent().is_some_and(|it| it.is(Role::Else)))
    }

    pub fn is_statement(self) -> bool {
        let is_code = !self.is(Role::Symbol) && !self.is(Role::Comment) && !self.is_case_label();
        // C's parser puts each `case` where a statement would be.
        let is_case = self.is(Role::Block)
            && self.operator().is_some_and(|it| matches!(it.text(), "case" | "default"));
        is_code && !is_case && (self.is_in_block() || self.is_body())
    }

    /// The statement that it is or is in.
    pub fn statement(self) -> Option<Node<'a>> {
        std::iter::once(self).chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The statements before it in its block, the nearest first.
    pub fn earlier(self) -> Vec<Node<'a>> {
        let all = self.parent().filter(|_| self.is_in_block()).map(Node::parts).unwrap_or_default();
        all.into_iter().rev().filter(|other| other.id() < self.id()).collect()
    }

    /// The part that follows it in its parent.
    pub fn next(self) -> Option<Node<'a>> {
        self.parent()?.parts().into_iter().find(|other| other.id() > self.id())
    }

    /// Whether it is a `return`, a `break` or the like, or a block that ends in one.
    pub fn leaves(self) -> bool {
        self.statements().pop().is_some_and(|it| it.is(Role::Jump) || it.is(Role::Return))
    }

    /// The name of a function that is being defined.
    pub fn function_name(self) -> Option<&'a str> {
        // The declarator of a C++ lambda holds only its parameters.
        let own = self.field("name declarator").filter(|it| !it.text().starts_with('('));
        let named = own.filter(|_| self.has(Role::Block));
        let named = named.or_else(|| Some(self.parent()?.definition()?[0]))?;
        named.find(Role::Name).next().map(Node::text)
    }

    /// Whether this name is being declared, or given a value.
    pub fn is_bound_here(self) -> bool {
        match self.parent().map(Node::role) {
            _ if !self.is(Role::Name) || self.is_field("type value right") => false,
            Some(Role::Binder) => true,
            Some(Role::Assignment | Role::Declarator | Role::Loop | Role::Function) => {
                self.is_field("left name declarator parameter")
            }
            _ => self.is_field("declarator") || self.place_in_macro() == Some(0),
        }
    }

    /// Which argument it is of a macro that loops. The parser nests them in pairs, from the right.
    pub fn place_in_macro(self) -> Option<usize> {
        let is_pair = |it: &Node<'_>| it.operator().is_some_and(|it| it.text() == ",");
        let (depth, list) = self.ancestors().take_while(is_pair).enumerate().last()?;
        let each = list.ancestors().nth(1).filter(|it| it.is(Role::Loop) && !is_pair(&self))?;
        let is_macro = each.field("consequence").is_some() && each.condition() == Some(list);
        is_macro.then(|| depth + usize::from(self.is_field("right")))
    }

    /// Whether this is the name of a function, where that is declared.
    pub fn is_function_name(self) -> bool {
        self.parent().is_some_and(|parent| {
            parent.is(Role::Function) && self.is_field("name")
                || parent.field("parameters").is_some()
        })
    }

    /// The table and the indices of the first `table[a][b]` in it.
    pub fn first_indexing(self) -> Option<(Node<'a>, Vec<Node<'a>>)> {
        self.find(Role::Index).next()?.indexing()
    }

    /// Whether this name follows a dot.
    pub fn is_member(self) -> bool {
        self.is_field("attribute field property")
            || (self.is_field("name")
                && self.parent().is_some_and(|it| it.field("object").is_some()))
    }
}
