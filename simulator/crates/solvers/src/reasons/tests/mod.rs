mod bench;
mod checker;
mod forgeries;
mod samples;
mod soundness;
