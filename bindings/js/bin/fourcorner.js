#!/usr/bin/env node
import "../compiled/command.cjs";
