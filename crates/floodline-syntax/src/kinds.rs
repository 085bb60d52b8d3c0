//! What a node is, in words that fit all the languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(feature = "script-grammars"),
    expect(dead_code, reason = "only a parser makes them")
)]
pub enum Kind {
    Module,
    Class,
    Function,
    Lambda,
    Block,

    If,
    While,
    /// With a start, a condition and a step.
    For,
    ForEach,
    Return,
    Break,
    Continue,
    /// An expression that stands as a statement.
    Action,
    Declaration,
    OtherStatement,

    Assignment,
    Binary,
    Unary,
    /// `i++` and the like.
    Update,
    Conditional,
    Call,
    Index,
    Member,
    Parentheses,
    List,
    Name,
    Number,
    Truth,
    String,

    /// `#define NAME VALUE`
    Macro,
    /// What no edit touches: an import, a comment, a type.
    Inert,
    /// A keyword or a mark.
    Token,
    /// The parser could not read it.
    Error,
    Other,
}

impl Kind {
    /// From its name in any of the grammars.
    #[cfg(feature = "script-grammars")]
    pub fn named(name: &str) -> Self {
        match name {
            "module" | "program" | "translation_unit" => Self::Module,
            "class_body" | "enum_body" | "field_declaration_list" | "class_definition" => {
                Self::Class
            }
            "function_definition"
            | "function_declaration"
            | "method_declaration"
            | "constructor_declaration"
            | "method_definition" => Self::Function,
            "lambda" | "lambda_expression" | "arrow_function" | "function_expression" => {
                Self::Lambda
            }
            "block"
            | "compound_statement"
            | "statement_block"
            | "constructor_body"
            | "case_statement"
            | "switch_case"
            | "switch_default"
            | "switch_block_statement_group" => Self::Block,

            "if_statement" | "elif_clause" => Self::If,
            "while_statement" | "do_statement" => Self::While,
            "for_statement" => Self::For,
            "for_range_loop" | "enhanced_for_statement" | "for_in_statement" => Self::ForEach,
            "return_statement" => Self::Return,
            "break_statement" => Self::Break,
            "continue_statement" => Self::Continue,
            "expression_statement" => Self::Action,
            "declaration"
            | "field_declaration"
            | "local_variable_declaration"
            | "lexical_declaration"
            | "variable_declaration" => Self::Declaration,

            "assignment"
            | "augmented_assignment"
            | "assignment_expression"
            | "augmented_assignment_expression" => Self::Assignment,
            "binary_operator"
            | "boolean_operator"
            | "comparison_operator"
            | "binary_expression" => Self::Binary,
            "unary_operator" | "not_operator" | "unary_expression" => Self::Unary,
            "update_expression" => Self::Update,
            "conditional_expression" | "ternary_expression" => Self::Conditional,
            "call" | "call_expression" | "method_invocation" => Self::Call,
            "subscript" | "subscript_expression" | "array_access" => Self::Index,
            "attribute" | "field_expression" | "field_access" | "member_expression" => Self::Member,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "list" | "tuple" | "set" | "expression_list" | "initializer_list"
            | "array_initializer" | "array" => Self::List,
            "identifier"
            | "field_identifier"
            | "property_identifier"
            | "shorthand_property_identifier_pattern" => Self::Name,
            "integer"
            | "float"
            | "number"
            | "number_literal"
            | "decimal_integer_literal"
            | "decimal_floating_point_literal"
            | "hex_integer_literal" => Self::Number,
            "true" | "false" => Self::Truth,
            "string" | "string_literal" | "char_literal" | "character_literal" => Self::String,

            "preproc_def" => Self::Macro,
            "ERROR" => Self::Error,
            "comment"
            | "line_comment"
            | "block_comment"
            | "line_continuation"
            | "type"
            | "type_descriptor"
            | "package_declaration"
            | "using_declaration"
            | "modifiers"
            | "decorator"
            | "preproc_include"
            | "preproc_function_def"
            | "preproc_call"
            | "type_definition"
            | "alias_declaration"
            | "global_statement"
            | "nonlocal_statement" => Self::Inert,
            _ if name.contains("import_") || name.ends_with("_type") => Self::Inert,
            _ if name.ends_with("_statement") || name == "switch_expression" => {
                Self::OtherStatement
            }
            _ => Self::Other,
        }
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::For | Self::ForEach)
    }

    pub fn is_jump(self) -> bool {
        matches!(self, Self::Return | Self::Break | Self::Continue)
    }

    pub fn is_function(self) -> bool {
        matches!(self, Self::Function | Self::Lambda)
    }

    pub fn is_statement(self) -> bool {
        self.is_loop()
            || self.is_jump()
            || matches!(self, Self::If | Self::Action | Self::Declaration | Self::OtherStatement)
    }

    /// It needs no brackets beside an operator.
    pub fn is_tight(self) -> bool {
        use Kind::{Call, Index, Member, Name, Number, Parentheses, String, Truth};
        matches!(self, Call | Index | Member | Name | Number | Parentheses | String | Truth)
    }
}
