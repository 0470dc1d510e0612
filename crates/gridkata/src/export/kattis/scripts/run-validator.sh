#!/bin/sh
# Exits with 42 for a valid input, 43 for any other, and 1 if the validator cannot run.
cd "$(dirname "$0")" || exit 1
COMMAND
case $? in
0 | 42) exit 42 ;;
# It cannot be started.
126 | 127) exit 1 ;;
*) exit 43 ;;
esac
