mod browsing;
mod data;
mod own_rules;
mod pictures;
mod programs;
mod teaching;
