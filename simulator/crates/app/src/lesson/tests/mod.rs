mod pictures;
mod searching;
mod teaching;
