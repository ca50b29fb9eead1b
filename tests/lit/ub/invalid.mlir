// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{attribute 'value' must be a poison attribute}}
%0 = ub.poison <1 : i8> : i8

// -----

// expected-error @+1 {{expected 1 results, but found 0}}
"ub.poison"() : () -> ()
