"""The subcommands of `gyoji`: parse, call one function, print, choose the exit code."""
