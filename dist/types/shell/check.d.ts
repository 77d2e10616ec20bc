import { type Preset } from "../config/types.js";
import type { PolicyResult } from "../policy/decision.js";
export interface CheckCommandOptions {
    /** `default` unless given. */
    preset?: Preset;
    /** Ids of rules to switch off. */
    allow?: string[];
    /** More commands that run their arguments. */
    wrappers?: string[];
    /** Where the command would start; the process's working folder unless given. */
    cwd?: string;
    /** The user's own unless given. */
    home?: string;
}
/** What the gate says about a shell command line. It runs nothing and reads no config. */
export declare function checkCommand(command: string, options?: CheckCommandOptions): PolicyResult;
