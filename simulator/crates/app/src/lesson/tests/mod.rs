mod browsing;
mod own_rules;
mod pictures;
mod teaching;
