mod browsing;
mod data;
mod own_rules;
mod pictures;
mod teaching;
