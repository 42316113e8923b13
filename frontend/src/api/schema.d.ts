// Written by `npm run types`.

export interface paths {
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Health
         * @description Whether the server is up and compiled, and its limits.
         */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/algorithms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Algorithms
         * @description Every algorithm, with its update rule and parameters.
         */
        get: operations["list_algorithms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/presets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Presets
         * @description The built-in worlds. The page opens with the first.
         */
        get: operations["list_presets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Solve
         * @description The optimal values and policy, or a given policy's values. Disconnecting abandons it.
         */
        post: operations["solve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/generators": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Generators
         * @description The kinds of world that can be generated.
         */
        get: operations["list_generators"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate
         * @description A new world, which is not saved. The same request and seed give the same world.
         */
        post: operations["generate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/play": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play
         * @description Replay one episode from its start. Actions after its end are ignored.
         */
        post: operations["play"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worlds/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import World
         * @description Read the body as a maze file or a picture of any supported kind. Nothing is saved.
         *
         *     To overrule a note's `choice`, repeat the request with `<choice.id>=<option.value>` added.
         */
        post: operations["import_world"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worlds/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Export World
         * @description The world as a file, which imports as the same world.
         */
        post: operations["export_world"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worlds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Worlds
         * @description Every saved world in full, oldest first. `/api/library` is lighter, and searches.
         */
        get: operations["list_worlds"];
        put?: never;
        /**
         * Save World
         * @description Save a new world. It need not have a start or a goal yet.
         */
        post: operations["save_world"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worlds/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get World
         * @description A saved world.
         */
        get: operations["get_world"];
        /**
         * Replace World
         * @description Save over a world. With `If-Match`, only if nobody else has meanwhile.
         */
        put: operations["replace_world"];
        post?: never;
        /**
         * Delete World
         * @description Delete a world; its runs stay. It can be restored for 24 hours, by default.
         */
        delete: operations["delete_world"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worlds/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore World
         * @description Undo a deletion.
         */
        post: operations["restore_world"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/library": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Browse Library
         * @description Saved worlds or runs with their thumbnails, the latest changed first.
         */
        get: operations["browse_library"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Runs
         * @description The runs, oldest first; with `tag`, only those that have it.
         */
        get: operations["list_runs"];
        put?: never;
        /**
         * Start Run
         * @description Start training in the background. Open `url` to watch.
         */
        post: operations["start_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resolve Run
         * @description The spec that this request would run, with every default filled in. Starts nothing.
         */
        post: operations["resolve_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Run
         * @description A run's status, spec and grade.
         */
        get: operations["get_run"];
        put?: never;
        post?: never;
        /**
         * Delete Run
         * @description Stop a run and delete it. It can be restored for 24 hours, by default.
         */
        delete: operations["delete_run"];
        options?: never;
        head?: never;
        /**
         * Relabel Run
         * @description Change a run's name or tag. A run that has either is never pruned.
         */
        patch: operations["relabel_run"];
        trace?: never;
    };
    "/api/runs/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore Run
         * @description Undo a deletion. A run that had not ended comes back stopped.
         */
        post: operations["restore_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Command Run
         * @description Answers once it is done, with the run that it took effect on.
         *
         *     After `fork`, or a change or steered step in the past, that is a new run.
         */
        post: operations["command_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/own": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Own Run
         * @description Open a run for your own code to send tables to. Open `url` to watch.
         */
        post: operations["start_own_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Feed Run
         * @description Give such a run its next episodes and tables, or end it.
         */
        post: operations["feed_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/grade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grade
         * @description Mark a policy, or the one that is greedy for `q` or `values`, against the exact solution.
         */
        post: operations["grade"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/grade/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grade File
         * @description The same, with a CSV, JSON or .npy file as the body.
         */
        post: operations["grade_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download Run
         * @description The whole run up to `last_step`, as a `.gridlab` file that another Gridlab can open.
         */
        get: operations["download_run"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Run
         * @description Store a downloaded run as a new one. If it had not ended, it is `stopped`.
         */
        post: operations["import_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Snapshot
         * @description The run's tables as they are now, with their grade.
         */
        get: operations["get_snapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/returns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Returns
         * @description The latest 100,000 episodes one by one, and the whole run's curves.
         */
        get: operations["get_returns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/rollout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Roll Out
         * @description One episode of the run's present policy, without learning; at most 2,000 moves.
         */
        post: operations["roll_out"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/episode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Episode
         * @description The last whole episode before the present step, with its returns and its probability.
         */
        get: operations["get_episode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/snapshot.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Snapshot Csv
         * @description The tables as they are now, with a line for each cell where the agent can stand.
         */
        get: operations["get_snapshot_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/returns.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Returns Csv
         * @description The latest 100,000 episodes, with the columns `episode`, `return` and `length`.
         */
        get: operations["get_returns_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/curve.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Curve Csv
         * @description The whole run in at most 1,000 buckets: of episodes, or of a planner's sweeps.
         */
        get: operations["get_curve_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/updates.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Updates Csv
         * @description The algorithm's own curves, such as its loss, in at most 250 rows.
         */
        get: operations["get_updates_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/grades.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Grades Csv
         * @description The policy's true value, and the error of its values, at steps along the way.
         */
        get: operations["get_grades_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{id}/distribution": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Distribution
         * @description The chances of each return after each action; null if it learns none, or none there.
         */
        get: operations["get_distribution"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Studies
         * @description The studies, newest first.
         */
        get: operations["list_studies"];
        put?: never;
        /**
         * Start Study
         * @description Run many seeds of each entry in the background. Open `url` to watch.
         */
        post: operations["start_study"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study
         * @description A study's status, plan and table, as far as it has got.
         */
        get: operations["get_study"];
        put?: never;
        post?: never;
        /**
         * Delete Study
         * @description Stop a study and delete it. It can be restored for 24 hours, by default.
         */
        delete: operations["delete_study"];
        options?: never;
        head?: never;
        /**
         * Rename Study
         * @description Change a study's name.
         */
        patch: operations["rename_study"];
        trace?: never;
    };
    "/api/experiments/{id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop Study
         * @description Keep the seeds that are done, and count the others as unfinished.
         */
        post: operations["stop_study"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume Study
         * @description Run the seeds that a stopped or failed study lacks.
         */
        post: operations["resume_study"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore Study
         * @description Undo a deletion. A study that had not ended comes back stopped.
         */
        post: operations["restore_study"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/curves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study Curves
         * @description Curves with their 95% bands; by default, those of the first 12 arms.
         */
        get: operations["get_study_curves"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/boards/{arm}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study Board
         * @description An arm's values, visits and policy, averaged over its seeds.
         */
        get: operations["get_study_board"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study Runs
         * @description A summary of each seed, of one arm or of all.
         */
        get: operations["get_study_runs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/runs.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study Runs Csv
         * @description A line for each arm and seed.
         */
        get: operations["get_study_runs_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/table.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study Table Csv
         * @description A line for each arm and measure.
         */
        get: operations["get_study_table_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/curves.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study Curves Csv
         * @description A line for each point of each curve; by default, of every arm.
         */
        get: operations["get_study_curves_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/experiments/{id}/plot.{format}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Study Plot
         * @description A figure for a report: `curves` of a metric, or a sweep's measure as `lines` or `heatmap`.
         */
        get: operations["get_study_plot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Lessons
         * @description The teacher's own, then the built-in ones in their order.
         */
        get: operations["list_lessons"];
        put?: never;
        /**
         * Load Lesson
         * @description Keep the body as a lesson for everyone, in place of any with its title. Nothing is run.
         */
        post: operations["load_lesson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lessons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Lesson
         * @description Its steps, as the page plays them.
         */
        get: operations["get_lesson"];
        put?: never;
        post?: never;
        /**
         * Remove Lesson
         * @description One that the teacher loaded.
         */
        delete: operations["remove_lesson"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lessons/{id}/lesson.md": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Lesson File
         * @description Its Markdown, to begin another from.
         */
        get: operations["get_lesson_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matrix": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Matrix
         * @description P, r and v = (I − γP)⁻¹ r under a policy, for a world with at most 8 states that act.
         */
        post: operations["get_matrix"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Session
         * @description Who is asking.
         */
        get: operations["get_session"];
        put?: never;
        /**
         * Sign In
         * @description Turn the bearer, a link's token, into a cookie.
         *
         *     An invite makes a new student, unless the browser is signed in already.
         */
        post: operations["sign_in"];
        /**
         * Sign Out
         * @description End the cookie or script's token that asks. A teacher's link goes on working.
         */
        delete: operations["sign_out"];
        options?: never;
        head?: never;
        /**
         * Rename Self
         * @description Change the name that the teacher sees.
         */
        patch: operations["rename_self"];
        trace?: never;
    };
    "/api/session/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Token
         * @description A token for scripts. It is shown only now, and replaces the last one.
         */
        post: operations["make_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Class
         * @description The students.
         */
        get: operations["get_class"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/students/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove Student
         * @description Sign a student out for good, and stop their runs and studies, which the teacher keeps.
         */
        delete: operations["remove_student"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/students": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove Students
         * @description The same for every student, to make room for another class.
         */
        delete: operations["remove_students"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Invite
         * @description A link that makes a new student of whoever opens it. Replacing it signs nobody out.
         */
        post: operations["make_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/teacher-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Teacher Link
         * @description A link that signs the teacher in. Replacing it signs out every browser but this one.
         */
        post: operations["make_teacher_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/shared/{kind}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Share
         * @description Show a world, run or study to every student, or stop doing so. They cannot change it.
         */
        put: operations["share"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/handout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Handout
         * @description What the teacher has handed out; null if nothing.
         */
        get: operations["get_handout"];
        /**
         * Hand Out
         * @description Offer every student a world, in place of the last.
         */
        put: operations["hand_out"];
        post?: never;
        /**
         * Withdraw Handout
         * @description Take the offer back. Runs on that world stay.
         */
        delete: operations["withdraw_handout"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/handout/world": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Handout World
         * @description The world itself.
         */
        get: operations["get_handout_world"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class/wall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read Wall
         * @description Each student's latest run, but for what you have already. It does not count as watching.
         */
        post: operations["read_wall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Stage
         * @description What the teacher is showing. The websocket `/api/stage/stream` sends this at each change.
         */
        get: operations["get_stage"];
        /**
         * Put On Stage
         * @description Show this to everybody who follows.
         */
        put: operations["put_on_stage"];
        post?: never;
        /**
         * Leave Stage
         * @description Tell the followers that the teacher has left. They can still copy what was shown last.
         */
        delete: operations["leave_stage"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stage/mine": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Own On Stage
         * @description Which of your runs the class can see because the teacher has presented it.
         */
        get: operations["get_own_on_stage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stage/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Follow Link
         * @description An invite to the class that opens on the teacher's screen.
         */
        post: operations["make_follow_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** A2CParams */
        A2CParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Steps per update
             * @description Moves gathered before it learns from them.
             */
            rollout_steps: number;
            /**
             * Entropy bonus
             * @description The reward that a nat of randomness is worth, at first. It keeps the policy exploring.
             */
            entropy_bonus: number;
            /**
             * Log barrier
             * @description What it pays to keep trying actions that it has given up, in case they turn out good.
             */
            barrier: number;
            /**
             * Trust in returns
             * @description At 0 an advantage rests on the critic alone; at 1, on the rewards that followed.
             * @default 0.8
             */
            lam?: number;
        };
        /** ActionBackup */
        ActionBackup: {
            /**
             * Action
             * @enum {string}
             */
            action: "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay";
            /** Share */
            share: number;
            /** Value */
            value: number;
            /** Branches */
            branches: components["schemas"]["Branch"][];
        };
        /** ActorCriticParams */
        ActorCriticParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Steps per update
             * @description Moves gathered before it learns from them.
             */
            rollout_steps: number;
            /**
             * Entropy bonus
             * @description The reward that a nat of randomness is worth, at first. It keeps the policy exploring.
             */
            entropy_bonus: number;
            /**
             * Log barrier
             * @description What it pays to keep trying actions that it has given up, in case they turn out good.
             */
            barrier: number;
            /**
             * Weight
             * @description What each action is credited with: the episode's return, the return from here, that minus a baseline, Q, the advantage, the TD error, or plain 1, which only imitates itself.
             * @default td_error
             * @enum {string}
             */
            weight?: "whole_return" | "return" | "baseline" | "q" | "advantage" | "td_error" | "one";
        };
        /**
         * Backup
         * @description `mean`: the result is Σ share · value. `max`: it is the largest value.
         *
         *     `improve`: the value stays as it is, and the shares are the new policy.
         *     `gradient`: as `mean`, but the values are exact, and `lines` work out the policy's next step.
         */
        Backup: {
            /** Step */
            step: number;
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Held */
            held: number;
            /**
             * Combine
             * @enum {string}
             */
            combine: "mean" | "max" | "improve" | "gradient";
            /** Gamma */
            gamma: number;
            /** Old */
            old: number;
            /** Result */
            result: number;
            /** Actions */
            actions: components["schemas"]["ActionBackup"][];
            /** Lines */
            lines: components["schemas"]["Line"][];
        };
        /** Branch */
        Branch: {
            /** Chance */
            chance: number;
            /** Reward */
            reward: number;
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Held */
            held: number;
            /** Terminated */
            terminated: boolean;
            /** Value */
            value: number;
        };
        /**
         * CellDistribution
         * @description `chances[a][k]` is the chance of the return `atoms[k]` after action a.
         */
        CellDistribution: {
            /** Atoms */
            atoms: number[];
            /** Chances */
            chances: number[][];
        };
        /** CellReport */
        CellReport: {
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Value */
            value: number | null;
            /** Q */
            q: (number | null)[] | null;
            /** Policy */
            policy: number[];
            /** Behavior */
            behavior: number[];
            /** Tried */
            tried: number[] | null;
            /**
             * Policy Value
             * @description Its entry of `true_values`
             */
            policy_value: number | null;
            /** True Value */
            true_value: number | null;
            /** True Q */
            true_q: (number | null)[];
            /** Optimal */
            optimal: boolean[];
            /** Layers */
            layers: {
                [key: string]: number | (number | null)[] | null;
            };
            /** @description A planner's latest step at this cell */
            backup: components["schemas"]["Backup"] | null;
            distribution: components["schemas"]["CellDistribution"] | null;
        };
        /** ControlParams */
        ControlParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
        };
        /** CurveMessage */
        CurveMessage: {
            /** Curve */
            curve: components["schemas"]["EpisodeBucket"][];
            /** Sweeps */
            sweeps: components["schemas"]["SweepBucket"][];
            /**
             * Updates
             * @description The algorithm's `charts`: a `step`, and each series' mean since the row before
             */
            updates: {
                [key: string]: number | null;
            }[];
            /** Grades */
            grades: components["schemas"]["Mark"][];
            /**
             * Moments
             * @description Where the world or the parameters changed
             */
            moments: components["schemas"]["Moment"][];
            /**
             * Type
             * @constant
             */
            type: "curve";
        };
        /** DQNParams */
        DQNParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Batch size
             * @description Moves drawn from the buffer for an update.
             */
            batch_size: number;
            /**
             * Steps per update
             * @description How often it learns.
             */
            train_every: number;
            /**
             * Replay buffer
             * @description How many of the latest moves it keeps.
             */
            buffer_size: number;
            /**
             * Steps before learning
             * @description It fills the buffer first.
             */
            learning_starts: number;
            /**
             * Target network
             * @description Copy the network now and then, or let the copy trail it (Polyak averaging).
             * @default periodic
             * @enum {string}
             */
            target?: "periodic" | "polyak";
            /**
             * Updates per copy
             * @description At 1 there is no target network: it chases its own estimates.
             */
            target_every: number;
            /**
             * Trailing
             * @description The share of the gap that the target network closes at each update.
             * @default 0.1
             */
            tau?: number;
            /**
             * Curiosity
             * @description It pays itself for what is new, by a count of visits or by a network's error.
             * @default none
             * @enum {string}
             */
            curiosity?: "none" | "count" | "rnd" | "icm";
            /**
             * Worth of novelty
             * @description How much more a new move pays than a familiar one, at first. Returns leave it out.
             */
            curiosity_weight: number;
            /**
             * Steps of curiosity
             * @description Over this many steps the bonus falls to 0, so that it ends up seeking reward alone.
             */
            curiosity_steps: number | null;
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Double
             * @description The network picks the next action, and its older copy values it.
             * @default false
             */
            double?: boolean;
            /**
             * Dueling
             * @description Learn a cell's value and its actions' advantages separately.
             * @default false
             */
            dueling?: boolean;
            /**
             * Prioritized replay
             * @description Replay surprising moves more often.
             * @default false
             */
            prioritized?: boolean;
            /**
             * Distributional (C51)
             * @description Learn the chance of each return, not their mean.
             * @default false
             */
            distributional?: boolean;
            /**
             * Noisy nets
             * @description Explore by learned noise on the last layer's weights.
             * @default false
             */
            noisy?: boolean;
            /**
             * Steps ahead
             * @description Rewards summed before it trusts an estimate. It stops early at a move that is not best.
             */
            n: number;
            /**
             * Favour for surprise
             * @description A move is drawn in proportion to its error to this power.
             * @default 0.5
             */
            priority_exponent?: number;
            /**
             * Correction
             * @description How much of that favour its weights undo, at first. It rises to 1 as the run settles.
             * @default 0.5
             */
            weight_exponent?: number;
            /**
             * Atoms
             * @description Returns told apart.
             * @default 51
             */
            atoms?: number;
            /**
             * Lowest return
             * @description Any lower one counts as this.
             */
            v_min: number;
            /**
             * Highest return
             * @description Any higher one counts as this.
             */
            v_max: number;
        };
        /** Diagnostic */
        Diagnostic: {
            /**
             * Code
             * @enum {string}
             */
            code: "no_start" | "no_way_to_goal" | "paying_loop" | "never_ends" | "pit_beats_goal" | "rarely_arrives" | "discount_hides_goal" | "idle_sensor_noise";
            /** Message */
            message: string;
            /** Cells */
            cells: [
                number,
                number
            ][];
        };
        /** DuelingParams */
        DuelingParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Batch size
             * @description Moves drawn from the buffer for an update.
             */
            batch_size: number;
            /**
             * Steps per update
             * @description How often it learns.
             */
            train_every: number;
            /**
             * Replay buffer
             * @description How many of the latest moves it keeps.
             */
            buffer_size: number;
            /**
             * Steps before learning
             * @description It fills the buffer first.
             */
            learning_starts: number;
            /**
             * Target network
             * @description Copy the network now and then, or let the copy trail it (Polyak averaging).
             * @default periodic
             * @enum {string}
             */
            target?: "periodic" | "polyak";
            /**
             * Updates per copy
             * @description At 1 there is no target network: it chases its own estimates.
             */
            target_every: number;
            /**
             * Trailing
             * @description The share of the gap that the target network closes at each update.
             * @default 0.1
             */
            tau?: number;
            /**
             * Curiosity
             * @description It pays itself for what is new, by a count of visits or by a network's error.
             * @default none
             * @enum {string}
             */
            curiosity?: "none" | "count" | "rnd" | "icm";
            /**
             * Worth of novelty
             * @description How much more a new move pays than a familiar one, at first. Returns leave it out.
             */
            curiosity_weight: number;
            /**
             * Steps of curiosity
             * @description Over this many steps the bonus falls to 0, so that it ends up seeking reward alone.
             */
            curiosity_steps: number | null;
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Double
             * @description The network picks the next action, and its older copy values it.
             * @default false
             */
            double?: boolean;
            /**
             * Dueling
             * @description Learn a cell's value and its actions' advantages separately.
             * @default true
             */
            dueling?: boolean;
            /**
             * Prioritized replay
             * @description Replay surprising moves more often.
             * @default false
             */
            prioritized?: boolean;
            /**
             * Distributional (C51)
             * @description Learn the chance of each return, not their mean.
             * @default false
             */
            distributional?: boolean;
            /**
             * Noisy nets
             * @description Explore by learned noise on the last layer's weights.
             * @default false
             */
            noisy?: boolean;
            /**
             * Steps ahead
             * @description Rewards summed before it trusts an estimate. It stops early at a move that is not best.
             */
            n: number;
            /**
             * Favour for surprise
             * @description A move is drawn in proportion to its error to this power.
             * @default 0.5
             */
            priority_exponent?: number;
            /**
             * Correction
             * @description How much of that favour its weights undo, at first. It rises to 1 as the run settles.
             * @default 0.5
             */
            weight_exponent?: number;
            /**
             * Atoms
             * @description Returns told apart.
             * @default 51
             */
            atoms?: number;
            /**
             * Lowest return
             * @description Any lower one counts as this.
             */
            v_min: number;
            /**
             * Highest return
             * @description Any higher one counts as this.
             */
            v_max: number;
        };
        /** DynaPlusParams */
        DynaPlusParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Planning steps
             * @description How many imagined moves it learns from after each real one.
             * @default 5
             */
            planning_steps?: number;
            /**
             * Outcomes kept
             * @description How many of each action's latest outcomes the model keeps. Ice needs many.
             */
            model_memory: number;
            /**
             * Restlessness
             * @description How tempting a move becomes, the longer it has gone untried.
             */
            kappa: number;
        };
        /**
         * Entry
         * @description A place in a table. Without an action it is a cell's value, or all of its actions.
         */
        Entry: {
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Held */
            held: number;
            /** Action */
            action: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay") | null;
        };
        /** EpisodeBucket */
        EpisodeBucket: {
            /**
             * Episode
             * @description Its first episode, counted from 1
             */
            episode: number;
            /**
             * Step
             * @description The step at which its last episode ended
             */
            step: number;
            /** Count */
            count: number;
            /** Return Mean */
            return_mean: number;
            /** Return Min */
            return_min: number;
            /** Return Max */
            return_max: number;
            /** Length Mean */
            length_mean: number;
            /** Length Min */
            length_min: number;
            /** Length Max */
            length_max: number;
        };
        /** EvaluationParams */
        EvaluationParams: {
            /**
             * Tolerance
             * @description Sweeping stops once no value changes by this much.
             */
            tolerance: number;
            /**
             * In place
             * @description Use each new value at once, row by row, instead of the last sweep's values.
             * @default false
             */
            in_place?: boolean;
            /**
             * Policy
             * @description The policy to evaluate: uniform, optimal, always one move, or a table of chances.
             * @default uniform
             */
            policy?: unknown;
        };
        /** Explanation */
        Explanation: {
            /** Step */
            step: number;
            /**
             * Choice
             * @enum {string}
             */
            choice: "greedy" | "tied" | "exploring" | "policy" | "steered" | "replayed";
            /** Chance */
            chance: number | null;
            /** Count */
            count: number;
            /** Updates */
            updates: components["schemas"]["Update"][];
            sample?: components["schemas"]["Sample"] | null;
            search?: components["schemas"]["Search"] | null;
            belief?: components["schemas"]["Filtered"] | null;
            imagined?: components["schemas"]["Imagined"] | null;
        };
        /** Filtered */
        Filtered: {
            /** Actions */
            actions: components["schemas"]["Weighed"][];
            /** Began */
            began: boolean;
            /** Evidence */
            evidence: number | null;
        };
        /** Forecast */
        Forecast: {
            /** Predicted */
            predicted: number;
            /** Real */
            real: number | null;
        };
        /**
         * FrameHeader
         * @description The header of a frame of the binary stream.
         */
        FrameHeader: {
            /** Seed */
            seed: number;
            /** Steps */
            steps: number;
            /** Episodes */
            episodes: number;
            /** Truncated Episodes */
            truncated_episodes: number;
            /** Metrics */
            metrics: {
                [key: string]: boolean | number | string | null;
            };
            /**
             * Reading
             * @description The sign that the agent now sees, after any noise
             */
            reading: number | null;
            /**
             * Type
             * @constant
             */
            type: "frame";
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /** Error */
            error: string | null;
            /** Loading */
            loading: ("kernels" | "torch") | null;
            /**
             * Place
             * @description In the queue for the CPU; 1 is next
             */
            place: number | null;
            /** Speed */
            speed: number | null;
            /** Last Step */
            last_step: number;
            /** Era */
            era: string;
            /** @description Null while it plays too fast to read */
            explanation: components["schemas"]["Explanation"] | null;
            grade: components["schemas"]["Grade"] | null;
            /** Agent */
            agent: [
                number,
                number
            ] | null;
            /** Agent Held */
            agent_held: number;
            /** Moves */
            moves: components["schemas"]["MoveRecord"][];
            /** Path */
            path: [
                number,
                number
            ][];
            /** Path Arrives */
            path_arrives: boolean;
            cell: components["schemas"]["CellReport"] | null;
            /**
             * Held
             * @description The keys that the tables and `cell` are for
             */
            held: number;
            /** Tables */
            tables: {
                [key: string]: components["schemas"]["PackedTable"];
            };
        };
        /**
         * FrameMessage
         * @description A frame of the JSON stream.
         */
        FrameMessage: {
            /** Values */
            values: (number | null)[][];
            /** Q */
            q: (number | null)[][][] | null;
            /** Visits */
            visits: (number | null)[][];
            /** Policy */
            policy: (number | null)[][][];
            /** Behavior */
            behavior: (number | null)[][][];
            /** Layers */
            layers: {
                [key: string]: (number | null)[][] | (number | null)[][][];
            };
            /**
             * True Values
             * @description Exact, for the policy that `values` are about; in a frame they can lag
             */
            true_values: (number | null)[][] | null;
            /**
             * By Keys
             * @description The tables for `held` = 1, 2, ...
             */
            by_keys: components["schemas"]["LayerWithKeys"][];
            /** Seed */
            seed: number;
            /** Steps */
            steps: number;
            /** Episodes */
            episodes: number;
            /** Truncated Episodes */
            truncated_episodes: number;
            /** Metrics */
            metrics: {
                [key: string]: boolean | number | string | null;
            };
            /**
             * Reading
             * @description The sign that the agent now sees, after any noise
             */
            reading: number | null;
            /**
             * Type
             * @constant
             */
            type: "frame";
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /** Error */
            error: string | null;
            /** Loading */
            loading: ("kernels" | "torch") | null;
            /**
             * Place
             * @description In the queue for the CPU; 1 is next
             */
            place: number | null;
            /** Speed */
            speed: number | null;
            /** Last Step */
            last_step: number;
            /** Era */
            era: string;
            /** @description Null while it plays too fast to read */
            explanation: components["schemas"]["Explanation"] | null;
            grade: components["schemas"]["Grade"] | null;
            /** Agent */
            agent: [
                number,
                number
            ] | null;
            /** Agent Held */
            agent_held: number;
            /** Moves */
            moves: components["schemas"]["MoveRecord"][];
            /** Path */
            path: [
                number,
                number
            ][];
            /** Path Arrives */
            path_arrives: boolean;
        };
        /** Grade */
        Grade: {
            /**
             * Policy Value
             * @description Null if it is not finite
             */
            policy_value: number | null;
            /** Optimal Value */
            optimal_value: number | null;
            /** Optimal */
            optimal: boolean;
            /** Success Rate */
            success_rate: number;
            /**
             * Expected Steps
             * @description Null if an episode may never end
             */
            expected_steps: number | null;
            /** Value Error */
            value_error: number | null;
            /**
             * Arrows
             * @description Cells where the policy prefers some actions to others
             */
            arrows: number;
            /**
             * Wrong Arrows
             * @description Those where a preferred action is not optimal
             */
            wrong_arrows: number;
            /**
             * Upper Bound
             * @description `optimal_value` takes full sight, which this world does not give
             */
            upper_bound: boolean;
            /**
             * Estimated
             * @description The policy has memory, so it was played, not solved
             */
            estimated: boolean;
            /**
             * Rollouts
             * @description How many episodes an estimate rests on
             */
            rollouts: number;
            /**
             * Value Low
             * @description The 95% interval of an estimated `policy_value`
             */
            value_low: number | null;
            /** Value High */
            value_high: number | null;
            /**
             * Success Low
             * @description The same for `success_rate`
             */
            success_low: number | null;
            /** Success High */
            success_high: number | null;
            /**
             * Step
             * @description The step that was graded; it can lag while a run plays
             */
            step: number;
            /**
             * Advice
             * @description What to change, if it ends as short as this
             */
            advice: string | null;
        };
        /** GradientParams */
        GradientParams: {
            /**
             * Objective
             * @description What it climbs: the value of the start, the mean value of all cells, or the reward per step when each episode is followed by another.
             * @default start_value
             * @enum {string}
             */
            objective?: "start_value" | "average_value" | "average_reward";
            /**
             * Direction
             * @description The natural gradient, which changes every cell's policy by as much; or the plain gradient, normalized to length 1 or as it is, which stalls where the policy seldom goes.
             * @default natural
             * @enum {string}
             */
            direction?: "natural" | "normalized" | "plain";
            /**
             * Learning rate
             * @description The size of each step.
             * @default 0.1
             */
            learning_rate?: number;
            /**
             * Tolerance
             * @description It stops once no cell would gain this much by taking only its best move.
             */
            tolerance: number;
        };
        /**
         * Imagined
         * @description The most visited line of a search. Real values are the best possible, with full sight.
         */
        Imagined: {
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Held */
            held: number;
            value: components["schemas"]["Forecast"];
            /** Moves */
            moves: components["schemas"]["ImaginedMove"][];
        };
        /** ImaginedMove */
        ImaginedMove: {
            /**
             * Action
             * @enum {string}
             */
            action: "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay";
            /** Cell */
            cell: [
                number,
                number
            ];
            /** On Course */
            on_course: number;
            reward: components["schemas"]["Forecast"];
            end: components["schemas"]["Forecast"];
            value: components["schemas"]["Forecast"];
        };
        /** IterationParams */
        IterationParams: {
            /**
             * Tolerance
             * @description Sweeping stops once no value changes by this much.
             */
            tolerance: number;
            /**
             * In place
             * @description Use each new value at once, row by row, instead of the last sweep's values.
             * @default false
             */
            in_place?: boolean;
            /**
             * Sweeps to evaluate
             * @description The most sweeps between improvements. Evaluation ends sooner if its values settle.
             * @default 50
             */
            evaluation_sweeps?: number;
            /**
             * First policy
             * @description Where it starts from: uniform, always one move, or a table of chances.
             * @default uniform
             */
            initial_policy?: unknown;
        };
        /** LayerWithKeys */
        LayerWithKeys: {
            /** Values */
            values: (number | null)[][];
            /** Q */
            q: (number | null)[][][] | null;
            /** Visits */
            visits: (number | null)[][];
            /** Policy */
            policy: (number | null)[][][];
            /** Behavior */
            behavior: (number | null)[][][];
            /** Layers */
            layers: {
                [key: string]: (number | null)[][] | (number | null)[][][];
            };
            /**
             * True Values
             * @description Exact, for the policy that `values` are about; in a frame they can lag
             */
            true_values: (number | null)[][] | null;
            /** Keys */
            keys: string[];
        };
        /**
         * Line
         * @description A number, and how it came about. One without a formula came from a network.
         */
        Line: {
            /** Label */
            label: string;
            /** Symbol */
            symbol: string;
            /** Formula */
            formula: string | null;
            /** Terms */
            terms: components["schemas"]["Term"][];
            /** Result */
            result: number;
            entry: components["schemas"]["rlcore__runs__lines__Entry"] | null;
        };
        /** MCControlParams */
        MCControlParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target. Without one, it keeps the mean.
             */
            alpha: number | components["schemas"]["Schedule"] | null;
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell, with a random action.
             */
            exploring_starts: boolean;
            /**
             * Visits
             * @description Whether only the first visit of an episode counts, or every one.
             * @default first
             * @enum {string}
             */
            visit?: "first" | "every";
            /**
             * Recency
             * @description Above 1, the mean favours later returns, which came from a better policy: the Nth has the step size m / (m + N − 1).
             * @default 6
             */
            recency?: number;
        };
        /** MCPredictionParams */
        MCPredictionParams: {
            /**
             * Policy
             * @description The policy to evaluate: uniform, optimal, ε-optimal, always one move, or a table.
             * @default uniform
             */
            policy?: unknown;
            /**
             * Randomness
             * @description The chance with which the ε-optimal policy acts at random.
             * @default 0.1
             */
            epsilon?: number;
            /**
             * Step size
             * @description How far each update moves an estimate towards its target. Without one, it keeps the mean.
             * @default null
             */
            alpha?: number | components["schemas"]["Schedule"] | null;
            /**
             * Starting values
             * @description What every cell is believed to be worth at first.
             * @default 0
             */
            initial_value?: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Visits
             * @description Whether only the first visit of an episode counts, or every one.
             * @default first
             * @enum {string}
             */
            visit?: "first" | "every";
            /**
             * Behaviour
             * @description Another policy to act by. It must sometimes do all that the evaluated one does.
             * @default null
             */
            behavior_policy?: unknown;
            /**
             * Importance sampling
             * @description Ordinary is unbiased but can swing wildly; weighted is steady.
             * @default weighted
             * @enum {string}
             */
            sampling?: "weighted" | "ordinary";
        };
        /** Mark */
        Mark: {
            /** Step */
            step: number;
            /** Episode */
            episode: number;
            /** Policy Value */
            policy_value: number | null;
            /** Value Error */
            value_error: number | null;
            /** Optimal Value */
            optimal_value: number | null;
            /**
             * Predicted Value
             * @description Its `values` at the start, if it `estimates`
             */
            predicted_value: number | null;
            /**
             * True Value
             * @description What they are predictions of
             */
            true_value: number | null;
            /**
             * Value Low
             * @description The 95% interval of `policy_value`, if it is estimated
             */
            value_low: number | null;
            /** Value High */
            value_high: number | null;
        };
        /**
         * Moment
         * @description A point for the curves to mark.
         */
        Moment: {
            /** Step */
            step: number;
            /**
             * Type
             * @enum {string}
             */
            type: "set_params" | "set_world" | "change";
            /** Label */
            label: string;
        };
        /**
         * MoveRecord
         * @description One move.
         */
        MoveRecord: {
            /** Step */
            step: number;
            /** Cell */
            cell: [
                number,
                number
            ];
            /**
             * Action
             * @enum {string}
             */
            action: "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay";
            /**
             * Heading
             * @enum {string}
             */
            heading: "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay";
            /** Landed */
            landed: [
                number,
                number
            ];
            /** To */
            to: [
                number,
                number
            ];
            /** Held */
            held: number;
            /** Reward */
            reward: number;
            /** Slipped */
            slipped: boolean;
            /** Bumped */
            bumped: boolean;
            /** Fell */
            fell: boolean;
            /** Jumped */
            jumped: boolean;
            /** Terminated */
            terminated: boolean;
            /** Truncated */
            truncated: boolean;
        };
        /** MuZeroParams */
        MuZeroParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Batch size
             * @description Moves drawn from the buffer for an update.
             */
            batch_size: number;
            /**
             * Steps per update
             * @description How often it learns.
             */
            train_every: number;
            /**
             * Replay buffer
             * @description How many of the latest moves it keeps.
             */
            buffer_size: number;
            /**
             * Steps before learning
             * @description It fills the buffer first.
             */
            learning_starts: number;
            /**
             * Simulations
             * @description Moves that each search imagines.
             * @default 24
             */
            simulations?: number;
            /**
             * Moves unrolled
             * @description How far ahead its model is trained to imagine.
             * @default 5
             */
            unroll_steps?: number;
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Trust in the prior
             * @description How far a search follows the policy network, and not the values that it has found.
             * @default 1.25
             */
            c?: number;
            /**
             * Noise at the root
             * @description The share of the root's prior that is random while it trains.
             * @default 0.25
             */
            noise?: number;
            /**
             * Steps ahead
             * @description Real rewards in a value's target, before a search's value takes over.
             * @default 3
             */
            n?: number;
            /**
             * Consistency
             * @description How hard an imagined latent state is drawn to that of the observation which came.
             */
            consistency: number;
            /**
             * Updates per reanalysis
             * @description A search that gives targets is made again once it is this old.
             * @default 10
             */
            reanalyse_every?: number;
            /**
             * Latent state
             * @description How many numbers it has.
             * @default 32
             */
            latent_size?: number;
        };
        /** NStepSarsaParams */
        NStepSarsaParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell, with a random action.
             */
            exploring_starts: boolean;
            /**
             * Steps ahead
             * @description How many real rewards it waits for before it trusts its own estimate.
             * @default 3
             */
            n?: number;
        };
        /**
         * Nodes
         * @description Columns with an entry for each node, in order of birth. The root is first.
         */
        Nodes: {
            /** Parent */
            parent: number[];
            /** Action */
            action: number[];
            /** Visits */
            visits: number[];
            /** Born */
            born: number[];
            /** Cell */
            cell: ([
                number,
                number
            ] | null)[];
            /** Held */
            held: number[];
        };
        /** OfflineParams */
        OfflineParams: {
            /**
             * Gathered by
             * @description The policy that gathers the data, once, before learning.
             * @default uniform
             */
            behavior_policy?: unknown;
            /**
             * Randomness
             * @description The chance with which the ε-optimal policy acts at random.
             * @default 0.1
             */
            epsilon?: number;
            /**
             * Gathered from
             * @description Short walks from random cells, or whole episodes from the start.
             * @default anywhere
             * @enum {string}
             */
            gather_from?: "anywhere" | "start";
            /**
             * Transitions
             * @description How many moves are gathered.
             */
            transitions: number;
            /**
             * Your own data
             * @description CSV with the columns row, col, action, reward, next_row, next_col and terminated.
             * @default null
             */
            data?: string | null;
            /**
             * Keep to the data
             * @description Trust only actions that the data has. Otherwise an untried one keeps its starting value.
             * @default true
             */
            keep_to_data?: boolean;
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Starting values
             * @description What every action is believed to be worth at first.
             * @default 0
             */
            initial_q?: number;
        };
        /** OnPolicyParams */
        OnPolicyParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell, with a random action.
             */
            exploring_starts: boolean;
        };
        /** PPOParams */
        PPOParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Steps per update
             * @description Moves gathered before it learns from them.
             */
            rollout_steps: number;
            /**
             * Entropy bonus
             * @description The reward that a nat of randomness is worth, at first. It keeps the policy exploring.
             */
            entropy_bonus: number;
            /**
             * Log barrier
             * @description What it pays to keep trying actions that it has given up, in case they turn out good.
             */
            barrier: number;
            /**
             * Trust in returns
             * @description At 0 an advantage rests on the critic alone; at 1, on the rewards that followed.
             * @default 0.8
             */
            lam?: number;
            /**
             * Epochs
             * @description Passes over each rollout.
             * @default 4
             */
            epochs?: number;
            /**
             * Batch size
             * @description Moves in each step of a pass.
             */
            batch_size: number;
            /**
             * Memory
             * @description Under partial sight, a recurrent network can learn what to remember of an episode.
             * @default none
             * @enum {string}
             */
            memory?: "none" | "gru";
            /**
             * Size of memory
             * @description The GRU's units.
             * @default 32
             */
            memory_size?: number;
            /**
             * Steps through time
             * @description It learns from chunks of episodes up to this long, and sends errors no further back.
             * @default 32
             */
            chunk_steps?: number;
            /**
             * Curiosity
             * @description It pays itself for what is new, by a count of visits or by a network's error.
             * @default none
             * @enum {string}
             */
            curiosity?: "none" | "count" | "rnd" | "icm";
            /**
             * Worth of novelty
             * @description How much more a new move pays than a familiar one, at first. Returns leave it out.
             */
            curiosity_weight: number;
            /**
             * Steps of curiosity
             * @description Over this many steps the bonus falls to 0, so that it ends up seeking reward alone.
             */
            curiosity_steps: number | null;
            /**
             * Clip
             * @description Once an action's chance has changed by this share, its move stops pulling.
             * @default 0.2
             */
            clip?: number;
        };
        /** PackedTable */
        PackedTable: {
            /**
             * Dtype
             * @enum {string}
             */
            dtype: "float32" | "uint8";
            /** Shape */
            shape: number[];
            /** Offset */
            offset: number;
        };
        /** PlanningParams */
        PlanningParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Planning steps
             * @description How many imagined moves it learns from after each real one.
             * @default 5
             */
            planning_steps?: number;
            /**
             * Outcomes kept
             * @description How many of each action's latest outcomes the model keeps. Ice needs many.
             */
            model_memory: number;
        };
        /** QmdpParams */
        QmdpParams: {
            /**
             * Random moves
             * @description The chance of a random action, which can shake it out of a loop. Its grade counts these.
             * @default 0
             */
            epsilon?: number;
        };
        /** RainbowParams */
        RainbowParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Batch size
             * @description Moves drawn from the buffer for an update.
             */
            batch_size: number;
            /**
             * Steps per update
             * @description How often it learns.
             */
            train_every: number;
            /**
             * Replay buffer
             * @description How many of the latest moves it keeps.
             */
            buffer_size: number;
            /**
             * Steps before learning
             * @description It fills the buffer first.
             */
            learning_starts: number;
            /**
             * Target network
             * @description Copy the network now and then, or let the copy trail it (Polyak averaging).
             * @default periodic
             * @enum {string}
             */
            target?: "periodic" | "polyak";
            /**
             * Updates per copy
             * @description At 1 there is no target network: it chases its own estimates.
             */
            target_every: number;
            /**
             * Trailing
             * @description The share of the gap that the target network closes at each update.
             * @default 0.1
             */
            tau?: number;
            /**
             * Curiosity
             * @description It pays itself for what is new, by a count of visits or by a network's error.
             * @default none
             * @enum {string}
             */
            curiosity?: "none" | "count" | "rnd" | "icm";
            /**
             * Worth of novelty
             * @description How much more a new move pays than a familiar one, at first. Returns leave it out.
             */
            curiosity_weight: number;
            /**
             * Steps of curiosity
             * @description Over this many steps the bonus falls to 0, so that it ends up seeking reward alone.
             */
            curiosity_steps: number | null;
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Double
             * @description The network picks the next action, and its older copy values it.
             * @default true
             */
            double?: boolean;
            /**
             * Dueling
             * @description Learn a cell's value and its actions' advantages separately.
             * @default true
             */
            dueling?: boolean;
            /**
             * Prioritized replay
             * @description Replay surprising moves more often.
             * @default true
             */
            prioritized?: boolean;
            /**
             * Distributional (C51)
             * @description Learn the chance of each return, not their mean.
             * @default true
             */
            distributional?: boolean;
            /**
             * Noisy nets
             * @description Explore by learned noise on the last layer's weights.
             * @default true
             */
            noisy?: boolean;
            /**
             * Steps ahead
             * @description Rewards summed before it trusts an estimate. It stops early at a move that is not best.
             * @default 3
             */
            n?: number;
            /**
             * Favour for surprise
             * @description A move is drawn in proportion to its error to this power.
             * @default 0.5
             */
            priority_exponent?: number;
            /**
             * Correction
             * @description How much of that favour its weights undo, at first. It rises to 1 as the run settles.
             * @default 0.5
             */
            weight_exponent?: number;
            /**
             * Atoms
             * @description Returns told apart.
             * @default 51
             */
            atoms?: number;
            /**
             * Lowest return
             * @description Any lower one counts as this.
             */
            v_min: number;
            /**
             * Highest return
             * @description Any higher one counts as this.
             */
            v_max: number;
        };
        /** ReinforceParams */
        ReinforceParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Steps per update
             * @description Moves gathered before it learns from them.
             */
            rollout_steps: number;
            /**
             * Entropy bonus
             * @description The reward that a nat of randomness is worth, at first. It keeps the policy exploring.
             */
            entropy_bonus: number;
            /**
             * Log barrier
             * @description What it pays to keep trying actions that it has given up, in case they turn out good.
             */
            barrier: number;
            /**
             * Weight
             * @description What each action is credited with: the episode's return, the return from here, that minus a baseline, Q, the advantage, the TD error, or plain 1, which only imitates itself.
             * @default baseline
             * @enum {string}
             */
            weight?: "whole_return" | "return" | "baseline" | "q" | "advantage" | "td_error" | "one";
        };
        /** RootAction */
        RootAction: {
            /**
             * Action
             * @enum {string}
             */
            action: "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay";
            /** Visits */
            visits: number;
            /** Q */
            q: number | null;
            /** Prior */
            prior: number | null;
            /** Lines */
            lines: components["schemas"]["Line"][];
        };
        /** SACParams */
        SACParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Batch size
             * @description Moves drawn from the buffer for an update.
             */
            batch_size: number;
            /**
             * Steps per update
             * @description How often it learns.
             */
            train_every: number;
            /**
             * Replay buffer
             * @description How many of the latest moves it keeps.
             */
            buffer_size: number;
            /**
             * Steps before learning
             * @description It fills the buffer first.
             */
            learning_starts: number;
            /**
             * Target network
             * @description Copy the network now and then, or let the copy trail it (Polyak averaging).
             * @default periodic
             * @enum {string}
             */
            target?: "periodic" | "polyak";
            /**
             * Updates per copy
             * @description At 1 there is no target network: it chases its own estimates.
             */
            target_every: number;
            /**
             * Trailing
             * @description The share of the gap that the target network closes at each update.
             * @default 0.1
             */
            tau?: number;
            /**
             * Target entropy
             * @description The randomness that it aims for at first, as a share of the most that there can be.
             * @default 0.8
             */
            target_entropy?: number;
            /**
             * Continuous heading
             * @description Choose a direction, which the world turns into one of the two nearest moves.
             * @default false
             */
            continuous?: boolean;
            /**
             * First temperature
             * @description The reward that a nat of randomness is worth, until tuning changes it.
             */
            temperature: number;
        };
        /**
         * Sample
         * @description One move out of the batch that a deep learner last learned from.
         */
        Sample: {
            /** Update */
            update: number;
            /** Step */
            step: number;
            /** Batch Size */
            batch_size: number;
            entry: components["schemas"]["rlcore__runs__lines__Entry"];
            /** Reward */
            reward: number;
            next: components["schemas"]["rlcore__runs__lines__Entry"] | null;
            /** Lines */
            lines: components["schemas"]["Line"][];
        };
        /** SarsaLambdaParams */
        SarsaLambdaParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell, with a random action.
             */
            exploring_starts: boolean;
            /**
             * Trace decay
             * @description How far back each error reaches: 0 is one step, 1 the whole episode.
             * @default 0.6
             */
            lam?: number;
            /**
             * Traces
             * @description Whether a return to the same place adds 1 to its trace, or sets it back to 1.
             * @default replacing
             * @enum {string}
             */
            trace?: "accumulating" | "replacing";
        };
        /**
         * Schedule
         * @description `linear` reaches `end` after `over`; `exponential` is end + (start − end) exp(−t / over).
         */
        Schedule: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "linear" | "exponential";
            /** Start */
            start: number;
            /** End */
            end: number;
            /** Over */
            over: number;
            /**
             * Per
             * @default episode
             * @enum {string}
             */
            per?: "episode" | "step";
        };
        /** Search */
        Search: {
            /** Simulations */
            simulations: number;
            /** Size */
            size: number;
            /** Actions */
            actions: components["schemas"]["RootAction"][];
            nodes: components["schemas"]["Nodes"];
        };
        /** SearchParams */
        SearchParams: {
            /**
             * Simulations
             * @description How many times it plays ahead before each move.
             */
            simulations: number;
            /**
             * Exploration
             * @description How much the search favours moves that it has seldom tried.
             * @default 2
             */
            bonus?: number;
            /**
             * Variant
             * @description Merged has one node a cell and backs up the best move. Textbook averages over a tree.
             * @default merged
             * @enum {string}
             */
            variant?: "merged" | "textbook";
            /**
             * Rollout depth
             * @description How many random moves are played to value a new node.
             * @default 20
             */
            rollout_depth?: number;
            /**
             * Horizon
             * @description The most moves that a simulation makes within the tree.
             */
            horizon: number;
        };
        /**
         * SolutionHeader
         * @description The header of a solution in binary form.
         */
        SolutionHeader: {
            /** Rows */
            rows: number;
            /** Cols */
            cols: number;
            /** Open Cells */
            open_cells: number;
            /** Moves */
            moves: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay")[];
            /** Tiles */
            tiles: {
                [key: string]: components["schemas"]["Tile"];
            };
            /** Start Value */
            start_value: number | null;
            /** Success Rate */
            success_rate: number | null;
            /** Path Steps */
            path_steps: number | null;
            /**
             * Path
             * @description From the first start, if nothing slips
             */
            path: [
                number,
                number
            ][];
            /** Diagnostics */
            diagnostics: components["schemas"]["Diagnostic"][];
            /**
             * Key Colors
             * @description `held` is a bit mask over these
             */
            key_colors: string[];
            /**
             * Type
             * @constant
             */
            type: "solution";
            /** Held */
            held: number;
            /** Tables */
            tables: {
                [key: string]: components["schemas"]["PackedTable"];
            };
        };
        /** StatusMessage */
        StatusMessage: {
            /**
             * Type
             * @constant
             */
            type: "status";
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /** Error */
            error: string | null;
            /** Loading */
            loading: ("kernels" | "torch") | null;
            /**
             * Place
             * @description In the queue for the CPU; 1 is next
             */
            place: number | null;
        };
        /** SweepBucket */
        SweepBucket: {
            /** Step */
            step: number;
            /** Count */
            count: number;
            /**
             * Delta
             * @description The largest change in any of its sweeps
             */
            delta: number | null;
            /**
             * Improvements
             * @description How many of its steps improved the policy
             */
            improvements: number;
        };
        /** SweepParams */
        SweepParams: {
            /**
             * Tolerance
             * @description Sweeping stops once no value changes by this much.
             */
            tolerance: number;
            /**
             * In place
             * @description Use each new value at once, row by row, instead of the last sweep's values.
             * @default false
             */
            in_place?: boolean;
        };
        /** SweepingParams */
        SweepingParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Planning steps
             * @description How many imagined moves it learns from after each real one.
             * @default 5
             */
            planning_steps?: number;
            /**
             * Outcomes kept
             * @description How many of each action's latest outcomes the model keeps. Ice needs many.
             */
            model_memory: number;
            /**
             * Threshold
             * @description Smaller errors are not worth planning for.
             */
            tolerance: number;
        };
        /** TDLambdaParams */
        TDLambdaParams: {
            /**
             * Policy
             * @description The policy to evaluate: uniform, optimal, ε-optimal, always one move, or a table.
             * @default uniform
             */
            policy?: unknown;
            /**
             * Randomness
             * @description The chance with which the ε-optimal policy acts at random.
             * @default 0.1
             */
            epsilon?: number;
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Starting values
             * @description What every cell is believed to be worth at first.
             * @default 0
             */
            initial_value?: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Trace decay
             * @description How far back each error reaches: 0 is one step, 1 the whole episode.
             * @default 0.8
             */
            lam?: number;
            /**
             * Traces
             * @description Whether a return to the same place adds 1 to its trace, or sets it back to 1.
             * @default accumulating
             * @enum {string}
             */
            trace?: "accumulating" | "replacing";
        };
        /** TDPredictionParams */
        TDPredictionParams: {
            /**
             * Policy
             * @description The policy to evaluate: uniform, optimal, ε-optimal, always one move, or a table.
             * @default uniform
             */
            policy?: unknown;
            /**
             * Randomness
             * @description The chance with which the ε-optimal policy acts at random.
             * @default 0.1
             */
            epsilon?: number;
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Starting values
             * @description What every cell is believed to be worth at first.
             * @default 0
             */
            initial_value?: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Steps ahead
             * @description How many real rewards it waits for before it trusts its own estimate.
             * @default 1
             */
            n?: number;
        };
        /** TRPOParams */
        TRPOParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Steps per update
             * @description Moves gathered before it learns from them.
             */
            rollout_steps: number;
            /**
             * Entropy bonus
             * @description The reward that a nat of randomness is worth, at first. It keeps the policy exploring.
             */
            entropy_bonus: number;
            /**
             * Log barrier
             * @description What it pays to keep trying actions that it has given up, in case they turn out good.
             */
            barrier: number;
            /**
             * Trust in returns
             * @description At 0 an advantage rests on the critic alone; at 1, on the rewards that followed.
             * @default 0.8
             */
            lam?: number;
            /**
             * Epochs
             * @description Passes over each rollout.
             * @default 4
             */
            epochs?: number;
            /**
             * Batch size
             * @description Moves in each step of a pass.
             */
            batch_size: number;
            /**
             * Trust region
             * @description The mean KL divergence that one update may cause, at first.
             * @default 0.02
             */
            max_kl?: number;
            /**
             * Solver's steps
             * @description Rounds of conjugate gradient.
             * @default 10
             */
            cg_steps?: number;
            /**
             * Damping
             * @description Added to the curvature, so that weights with little effect so far do not leap.
             * @default 0.1
             */
            damping?: number;
        };
        /** Term */
        Term: {
            /** Id */
            id: string;
            /** Symbol */
            symbol: string;
            /** Value */
            value: number;
            entry: components["schemas"]["rlcore__runs__lines__Entry"] | null;
        };
        /**
         * Tile
         * @description A legend entry with its defaults filled in. A null `slip` means the world's own.
         */
        Tile: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "floor" | "wall" | "start" | "goal" | "pit" | "cliff" | "portal" | "key" | "door";
            /** Reward */
            reward: number;
            /** Reward Std */
            reward_std: number;
            /** Slip */
            slip: number | null;
            /** Mirrored */
            mirrored: boolean;
            wind: components["schemas"]["Wind"] | null;
            /** To */
            to: string | null;
            /** Color */
            color: string | null;
        };
        /**
         * Update
         * @description `formula` is arithmetic on the terms' ids, with spaces between all its parts.
         */
        Update: {
            /**
             * Table
             * @enum {string}
             */
            table: "values" | "q" | "q_a" | "q_b";
            entry: components["schemas"]["rlcore__runs__lines__Entry"];
            /** Planned */
            planned: boolean;
            /** Formula */
            formula: string;
            /** Terms */
            terms: components["schemas"]["Term"][];
            /** Result */
            result: number;
        };
        /**
         * ViewMessage
         * @description Sent on a binary stream to choose what its frames carry.
         */
        ViewMessage: {
            /**
             * Type
             * @constant
             */
            type: "view";
            /** Tables */
            tables: string[];
            /**
             * Cell
             * @default null
             */
            cell?: [
                number,
                number
            ] | null;
            /**
             * Held
             * @description The keys to show; null follows the agent
             * @default null
             */
            held?: number | null;
        };
        /** Weighed */
        Weighed: {
            /**
             * Action
             * @enum {string}
             */
            action: "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay";
            /** Value */
            value: number | null;
            /** Share */
            share: number;
        };
        /** Wind */
        Wind: {
            /**
             * Direction
             * @enum {string}
             */
            direction: "up" | "right" | "down" | "left";
            /** Chances */
            chances: number[];
        };
        /** DoubleParams */
        rlcore__agents__deep__about__dqn__DoubleParams: {
            /**
             * Learning rate
             * @description The size of Adam's steps, at first.
             */
            learning_rate: number;
            /**
             * Input
             * @description One input a cell; or row and column, which spreads each lesson.
             * @default one_hot
             * @enum {string}
             */
            input?: "one_hot" | "coordinates";
            /**
             * Hidden layers
             * @description The number of units in each, for up to 4 layers.
             * @default [
             *       64,
             *       64
             *     ]
             */
            hidden?: number[];
            /**
             * Steps to settle
             * @description Over this many steps, updates shrink to a twentieth and any wish for entropy fades.
             */
            fade_steps: number | null;
            /**
             * Exploring starts
             * @description Begin each episode after the first in a random cell.
             */
            exploring_starts: boolean;
            /**
             * Patience
             * @description It gives up on an episode after this many steps, if the world's own limit is longer.
             */
            patience: number;
            /**
             * Scale of values
             * @description What an output of 1 from a critic is worth.
             */
            value_scale: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
            /**
             * Batch size
             * @description Moves drawn from the buffer for an update.
             */
            batch_size: number;
            /**
             * Steps per update
             * @description How often it learns.
             */
            train_every: number;
            /**
             * Replay buffer
             * @description How many of the latest moves it keeps.
             */
            buffer_size: number;
            /**
             * Steps before learning
             * @description It fills the buffer first.
             */
            learning_starts: number;
            /**
             * Target network
             * @description Copy the network now and then, or let the copy trail it (Polyak averaging).
             * @default periodic
             * @enum {string}
             */
            target?: "periodic" | "polyak";
            /**
             * Updates per copy
             * @description At 1 there is no target network: it chases its own estimates.
             */
            target_every: number;
            /**
             * Trailing
             * @description The share of the gap that the target network closes at each update.
             * @default 0.1
             */
            tau?: number;
            /**
             * Curiosity
             * @description It pays itself for what is new, by a count of visits or by a network's error.
             * @default none
             * @enum {string}
             */
            curiosity?: "none" | "count" | "rnd" | "icm";
            /**
             * Worth of novelty
             * @description How much more a new move pays than a familiar one, at first. Returns leave it out.
             */
            curiosity_weight: number;
            /**
             * Steps of curiosity
             * @description Over this many steps the bonus falls to 0, so that it ends up seeking reward alone.
             */
            curiosity_steps: number | null;
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Double
             * @description The network picks the next action, and its older copy values it.
             * @default true
             */
            double?: boolean;
            /**
             * Dueling
             * @description Learn a cell's value and its actions' advantages separately.
             * @default false
             */
            dueling?: boolean;
            /**
             * Prioritized replay
             * @description Replay surprising moves more often.
             * @default false
             */
            prioritized?: boolean;
            /**
             * Distributional (C51)
             * @description Learn the chance of each return, not their mean.
             * @default false
             */
            distributional?: boolean;
            /**
             * Noisy nets
             * @description Explore by learned noise on the last layer's weights.
             * @default false
             */
            noisy?: boolean;
            /**
             * Steps ahead
             * @description Rewards summed before it trusts an estimate. It stops early at a move that is not best.
             */
            n: number;
            /**
             * Favour for surprise
             * @description A move is drawn in proportion to its error to this power.
             * @default 0.5
             */
            priority_exponent?: number;
            /**
             * Correction
             * @description How much of that favour its weights undo, at first. It rises to 1 as the run settles.
             * @default 0.5
             */
            weight_exponent?: number;
            /**
             * Atoms
             * @description Returns told apart.
             * @default 51
             */
            atoms?: number;
            /**
             * Lowest return
             * @description Any lower one counts as this.
             */
            v_min: number;
            /**
             * Highest return
             * @description Any higher one counts as this.
             */
            v_max: number;
        };
        /** DoubleParams */
        rlcore__agents__tabular__double_q_learning__DoubleParams: {
            /**
             * Step size
             * @description How far each update moves an estimate towards its target.
             */
            alpha: number | components["schemas"]["Schedule"];
            /**
             * Way of exploring
             * @description How it comes to try actions other than the best known.
             * @default epsilon_greedy
             * @enum {string}
             */
            exploration?: "epsilon_greedy" | "boltzmann" | "ucb" | "thompson" | "count_bonus";
            /**
             * Exploration
             * @description The chance of a random action in place of the best known.
             */
            epsilon: number | components["schemas"]["Schedule"];
            /**
             * Temperature
             * @description An action that is worse by this much is taken e times less often.
             */
            temperature: number;
            /**
             * Doubt
             * @description How much better an action may be than it seems after one try.
             */
            bonus: number;
            /**
             * Starting values
             * @description What every action is believed to be worth at first. High hopes make it try everything.
             */
            initial_q: number;
            /**
             * History
             * @description How many of its latest observations it goes by, with the actions between them.
             * @default 1
             */
            history?: number;
        };
        /** Algorithm */
        Algorithm: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Family */
            family: string;
            /** Summary */
            summary: string;
            /** Rule */
            rule: string;
            /** Source */
            source: string;
            /**
             * Step
             * @enum {string}
             */
            step: "move" | "sweep" | "update";
            /** Params */
            params: components["schemas"]["ParamInfo"][];
            /** Layers */
            layers: components["schemas"]["LayerInfo"][];
            /** Metrics */
            metrics: components["schemas"]["Named"][];
            /** Charts */
            charts: components["schemas"]["ChartInfo"][];
            /**
             * Deep
             * @description Whether it trains a neural network
             */
            deep: boolean;
            /**
             * Stochastic
             * @description Whether `behavior` is the policy that it learns
             */
            stochastic: boolean;
            /**
             * Estimates
             * @description The table whose true values its `values` try to predict
             */
            estimates: ("policy" | "behavior") | null;
        };
        /**
         * Arm
         * @description An entry at one point of a sweep: what is run once for each seed.
         */
        Arm: {
            /**
             * Label
             * @description Its entry's
             */
            label: string;
            /**
             * Entry
             * @description Its place among the entries
             */
            entry: number;
            /**
             * At
             * @description The value of each swept setting
             */
            at: {
                [key: string]: unknown;
            };
            /**
             * World
             * @description Its place among the plan's worlds
             */
            world: number;
            /** Algorithm */
            algorithm: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
            /** Steps */
            steps: number | null;
            /** Episodes */
            episodes: number | null;
        };
        /**
         * Batch
         * @description Sending one twice does no harm.
         */
        Batch: {
            /**
             * Tables
             * @description Oldest first
             * @default []
             */
            tables?: components["schemas"]["Progress"][];
            /**
             * After
             * @description How many episodes came before these. If the run has fewer, these are left out, to be sent again from its `episodes`. By default, they follow those that it has
             */
            after?: number | null;
            /**
             * Returns
             * @default []
             */
            returns?: number[];
            /**
             * Lengths
             * @description One for each return; 1 if left out
             */
            lengths?: number[] | null;
            /**
             * Has Lengths
             * @description Whether steps and lengths count real moves
             * @default false
             */
            has_lengths?: boolean;
            /** End */
            end?: ("finished" | "stopped" | "failed") | null;
            /**
             * Error
             * @description Why it failed
             */
            error?: string | null;
        };
        /**
         * Book
         * @description The experiment that a preset's source runs in it. With `world`, it is a study's request.
         */
        Book: {
            /** Entries */
            entries: components["schemas"]["BookEntry"][];
            /** Steps */
            steps: number | null;
            /** Episodes */
            episodes: number | null;
        };
        /** BookEntry */
        BookEntry: {
            /** Algorithm */
            algorithm: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /**
         * Caption
         * @description Plain text.
         */
        Caption: {
            /** Title */
            title: string;
            /** Text */
            text: string;
            /**
             * Place
             * @description Such as "2 of 7"
             */
            place?: string | null;
        };
        /** Change */
        Change: {
            /**
             * At Step
             * @description The grid changes after so many steps
             */
            at_step: number;
            /**
             * Grid
             * @description Of the same size
             */
            grid: string[];
        };
        /** ChartInfo */
        ChartInfo: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /** Help */
            help: string;
            /**
             * Series
             * @description Ids of metrics, which are keys of `updates`
             */
            series: string[];
            /** Log */
            log: boolean;
            /** Only With */
            only_with: {
                [key: string]: unknown[];
            } | null;
        };
        /** Choice */
        Choice: {
            /** Id */
            id: string;
            /** Value */
            value: string;
            /** Options */
            options: components["schemas"]["Option"][];
        };
        /**
         * Claim
         * @description `is` is a keyword in Python, so the reader passes it as `equals`.
         */
        Claim: {
            /** Of */
            of: string;
            /** Equals */
            equals?: boolean | number | string | unknown[] | null;
            /**
             * Within
             * @default 1e-9
             */
            within?: number;
            /** Above */
            above?: number | string | null;
            /** Below */
            below?: number | string | null;
            /** Moves */
            moves?: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay")[] | null;
            /** Line */
            line: number;
        };
        /** ClassList */
        ClassList: {
            /**
             * Size
             * @description The most students that can join
             */
            size: number;
            /**
             * Students
             * @description In the order that they joined
             */
            students: components["schemas"]["Student"][];
        };
        /**
         * CommandAnswer
         * @description The run that a command took effect on. Only `step` adds the fields below.
         */
        CommandAnswer: {
            /**
             * Owner
             * @description A student's id, or `teacher`
             */
            owner: string;
            /**
             * Shared
             * @description Whether every student can read it
             */
            shared: boolean;
            /** Id */
            id: string;
            /**
             * Url
             * @description Watches the run in a browser
             */
            url: string;
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /** Error */
            error: string | null;
            /**
             * Loading
             * @description What it is waiting for, before it can train
             */
            loading: ("kernels" | "torch") | null;
            /**
             * Place
             * @description In the queue for the CPU; 1 is next
             */
            place: number | null;
            /**
             * Interrupted
             * @description Stopped because the server kept dying as it resumed
             */
            interrupted: boolean;
            /**
             * Diverged
             * @description This Gridlab replays it differently; only `fork` goes on
             */
            diverged: boolean;
            /** Name */
            name: string | null;
            /** Tag */
            tag: string | null;
            /** Speed */
            speed: number | null;
            /**
             * Created
             * Format: date-time
             */
            created: string;
            spec: components["schemas"]["Spec"];
            forked_from: components["schemas"]["Origin"] | null;
            /**
             * Steps
             * @description The present step
             */
            steps: number;
            /**
             * Last Step
             * @description The farthest that it has reached
             */
            last_step: number;
            /**
             * Era
             * @description Changes whenever the present world or parameters do
             */
            era: string;
            /** @description Null while they are the spec's own */
            present: components["schemas"]["Present"] | null;
            /** Episodes */
            episodes: number;
            grade: components["schemas"]["Grade"] | null;
            move?: components["schemas"]["MoveRecord"] | null;
            explanation?: components["schemas"]["Explanation"] | null;
            backup?: components["schemas"]["Backup"] | null;
        };
        /**
         * Continue
         * @description Play on from `last_step` for so many more; by default, as much again.
         */
        Continue: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "continue";
            /** Steps */
            steps?: number | null;
            /** Episodes */
            episodes?: number | null;
        };
        /**
         * EntryRequest
         * @description One of the things compared. An algorithm's id alone will do.
         */
        EntryRequest: {
            /** Algorithm */
            algorithm: string;
            /**
             * Params
             * @description The algorithm's parameters
             * @default {}
             */
            params?: {
                [key: string]: unknown;
            };
            /**
             * Label
             * @description Its name in charts and tables
             */
            label?: string | null;
            /** @description In place of the study's */
            world?: (string | components["schemas"]["World"] | components["schemas"]["PresetVariation"]) | null;
        };
        /**
         * Episode
         * @description Of a longer episode, the last 1,000 steps. Chances are for the steps listed.
         */
        Episode: {
            /** Number */
            number: number;
            /** Length */
            length: number;
            /** Steps */
            steps: components["schemas"]["EpisodeStep"][];
            /** Start Chance */
            start_chance: number;
            /** Log10 Policy Chance */
            log10_policy_chance: number;
            /** Log10 World Chance */
            log10_world_chance: number;
            /** Chance */
            chance: number;
        };
        /** EpisodeStep */
        EpisodeStep: {
            move: components["schemas"]["MoveRecord"];
            /** Discounted Return */
            discounted_return: number;
            /** Policy Chance */
            policy_chance: number;
            /** World Chance */
            world_chance: number;
        };
        /**
         * Estimate
         * @description A statistic over seeds with its 95% interval, which one seed alone does not have.
         */
        Estimate: {
            /** Value */
            value: number | null;
            /** Low */
            low: number | null;
            /** High */
            high: number | null;
            /**
             * Standing
             * @description Against the best arm
             */
            standing: ("best" | "within_noise" | "worse") | null;
        };
        /** ExportRequest */
        ExportRequest: {
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
        };
        /**
         * Figure
         * @description A study's chart.
         */
        Figure: {
            /**
             * Title
             * @description Empty while there is only the note to show
             */
            title: string;
            /** Unit */
            unit: string;
            /** Note */
            note: string;
            /** Traces */
            traces: components["schemas"]["Trace"][];
            /** Across */
            across: [
                number,
                number
            ];
            /** Up */
            up: [
                number,
                number
            ];
            /**
             * Stops
             * @description A sweep's values
             */
            stops: components["schemas"]["Tick"][] | null;
            /**
             * Shares
             * @description Its values are shown as percentages
             */
            shares: boolean;
        };
        /**
         * Fork
         * @description Make a new run, paused, with this one's past up to the present step.
         */
        Fork: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fork";
        };
        /** Generated */
        Generated: {
            world: components["schemas"]["World"];
            /** Seed */
            seed: number;
        };
        /** Generator */
        Generator: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Summary */
            summary: string;
            /**
             * Knob
             * @description The one setting that it takes
             * @enum {string}
             */
            knob: "loops" | "density";
            /** Default */
            default: number;
            /** Maximum */
            maximum: number;
            /** Help */
            help: string;
        };
        /** GradeRequest */
        GradeRequest: {
            /** Q */
            q?: unknown[] | {
                [key: string]: unknown;
            } | null;
            /**
             * Policy
             * @description Chances, or an action for each state
             */
            policy?: string | unknown[] | {
                [key: string]: unknown;
            } | null;
            /** Values */
            values?: unknown[] | {
                [key: string]: unknown;
            } | null;
            /**
             * Moves
             * @description The table's order of actions, if not the world's: a list, or `frozen_lake`
             */
            moves?: string | string[] | null;
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
            /**
             * File
             * @description CSV, JSON or .npy, in place of tables
             */
            file?: string | null;
            /**
             * Kind
             * @description What the file holds; guessed if left out
             */
            kind?: ("policy" | "q" | "values") | null;
            /**
             * Keep
             * @description Store it as a finished run, which `url` shows on the board
             * @default false
             */
            keep?: boolean;
            /**
             * Name
             * @description Of the run that is kept
             */
            name?: string | null;
        };
        /** HTTPValidationError */
        HTTPValidationError: {
            /** Detail */
            detail?: components["schemas"]["ValidationError"][];
        };
        /** Handout */
        Handout: {
            /**
             * Id
             * @description New each time that a world is handed out
             */
            id: string;
            /** Name */
            name: string;
        };
        /** HandoutRequest */
        HandoutRequest: {
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
        };
        /** Health */
        Health: {
            /**
             * Status
             * @constant
             */
            status: "ok";
            /** Version */
            version: string;
            /**
             * Ready
             * @description False while kernels compile; requests wait meanwhile
             */
            ready: boolean;
            /**
             * Limits
             * @description Empty for one who is not signed in
             */
            limits: {
                [key: string]: number;
            };
        };
        /** History */
        History: {
            /** Curve */
            curve: components["schemas"]["EpisodeBucket"][];
            /** Sweeps */
            sweeps: components["schemas"]["SweepBucket"][];
            /**
             * Updates
             * @description The algorithm's `charts`: a `step`, and each series' mean since the row before
             */
            updates: {
                [key: string]: number | null;
            }[];
            /** Grades */
            grades: components["schemas"]["Mark"][];
            /**
             * Moments
             * @description Where the world or the parameters changed
             */
            moments: components["schemas"]["Moment"][];
            /**
             * First Episode
             * @description The episode that `returns` begins with, from 1
             */
            first_episode: number;
            /**
             * Returns
             * @description Each episode's sum of rewards, undiscounted
             */
            returns: number[];
            /**
             * Lengths
             * @description Each episode's moves
             */
            lengths: number[];
        };
        /** Imported */
        Imported: {
            world: components["schemas"]["World"];
            /** Tiles */
            tiles: {
                [key: string]: components["schemas"]["Tile"];
            };
            /**
             * Format
             * @description What the file was read as
             */
            format: string;
            /**
             * Notes
             * @description What was assumed or left out
             */
            notes: components["schemas"]["Note"][];
        };
        /**
         * Labels
         * @description A label that is left out stays as it is; null or "" removes it.
         */
        Labels: {
            /** Name */
            name?: string | null;
            /** Tag */
            tag?: string | null;
        };
        /** LayerInfo */
        LayerInfo: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /** Help */
            help: string;
            /**
             * Quantity
             * @enum {string}
             */
            quantity: "amount" | "count" | "signed" | "worth";
            /**
             * Only With
             * @description It matters only if one of these has such a value
             */
            only_with: {
                [key: string]: unknown[];
            } | null;
        };
        /**
         * LegendEntry
         * @description The fields given override the symbol's default.
         */
        LegendEntry: {
            /**
             * Kind
             * @description What the cell is; floor unless the symbol has a default
             */
            kind?: ("floor" | "wall" | "start" | "goal" | "pit" | "cliff" | "portal" | "key" | "door") | null;
            /**
             * Reward
             * @description Paid instead of step_reward on ending a move here
             */
            reward?: number | null;
            /**
             * Reward Std
             * @description Gaussian noise on that reward
             */
            reward_std?: number | null;
            /**
             * Slip
             * @description Slip for moves made from here
             */
            slip?: number | null;
            /**
             * Mirrored
             * @description Whether moves made from here are reversed
             */
            mirrored?: boolean | null;
            /**
             * Wind
             * @description A direction, and a strength or the chances of strength 0, 1, ...
             */
            wind?: [
                "up" | "right" | "down" | "left",
                number | number[]
            ] | null;
            /**
             * To
             * @description For a portal: the symbol of the cell that it jumps to
             */
            to?: string | null;
            /**
             * Color
             * @description A key opens the doors of its colour; gold if not given
             */
            color?: string | null;
        };
        /** Lesson */
        Lesson: {
            /** Title */
            title: string;
            /**
             * Summary
             * @description HTML, as a step's text
             */
            summary: string;
            /** Steps */
            steps: components["schemas"]["LessonStep"][];
        };
        /** LessonMatrix */
        LessonMatrix: {
            /**
             * Policy
             * @description By default the run's, or uniform
             */
            policy?: string | unknown[] | null;
            /** Epsilon */
            epsilon?: number | null;
        };
        /** LessonOutline */
        LessonOutline: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /**
             * Summary
             * @description HTML, in which the author's own tags are escaped
             */
            summary: string;
            /** Steps */
            steps: number;
            /** Builtin */
            builtin: boolean;
        };
        /** LessonPrediction */
        LessonPrediction: {
            /** Question */
            question: string;
            /** Options */
            options: string[];
            /** Answer */
            answer: string;
        };
        /** LessonRun */
        LessonRun: {
            /** Steps */
            steps?: number | null;
            /** Episodes */
            episodes?: number | null;
            /** To */
            to?: "end" | null;
            /** Speed */
            speed?: number | null;
            /** Set Params */
            set_params?: {
                [key: string]: unknown;
            } | null;
            /** Set World */
            set_world?: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * LessonSetup
         * @description A new run; or with no `algorithm`, an episode to play by hand.
         */
        LessonSetup: {
            world: components["schemas"]["World"];
            /** Algorithm */
            algorithm?: string | null;
            /**
             * Params
             * @default {}
             */
            params?: {
                [key: string]: unknown;
            };
            /**
             * Seed
             * @default 0
             */
            seed?: number;
            /** Steps */
            steps?: number | null;
            /** Episodes */
            episodes?: number | null;
        };
        /**
         * LessonShow
         * @description What to look at. Whatever is null stays as it is.
         */
        LessonShow: {
            /** Layer */
            layer?: string | null;
            /** Cell */
            cell?: [
                number,
                number
            ] | null;
            /** Arrows */
            arrows?: ("greedy" | "chances") | null;
            /** Chart */
            chart?: string | null;
            /** Speed */
            speed?: number | null;
        };
        /** LessonStep */
        LessonStep: {
            /** Title */
            title: string;
            /** Line */
            line: number;
            /**
             * Text
             * @description HTML, in which the author's own tags are escaped
             */
            text: string;
            /**
             * Notice
             * @description The same, to be shown once the step has been run
             */
            notice: string;
            setup?: components["schemas"]["LessonSetup"] | null;
            /** @default {} */
            show?: components["schemas"]["LessonShow"];
            predict?: components["schemas"]["LessonPrediction"] | null;
            run?: components["schemas"]["LessonRun"] | null;
            compare?: components["schemas"]["LessonStudy"] | null;
            matrix?: components["schemas"]["LessonMatrix"] | null;
            /**
             * Claims
             * @default []
             */
            claims?: components["schemas"]["Claim"][];
        };
        /** LessonStudy */
        LessonStudy: {
            world: components["schemas"]["World"];
            /** Entries */
            entries: components["schemas"]["rlcore__experiments__plan__Entry"][];
            /** Seeds */
            seeds: number;
            /** First Seed */
            first_seed: number;
            /** Steps */
            steps: number | null;
            /** Episodes */
            episodes: number | null;
            /** Over */
            over: {
                [key: string]: unknown[];
            };
            /**
             * Metric
             * @description The curve to show
             */
            metric: ("return" | "length" | "cumulative_reward" | "reached") | null;
            /**
             * Measure
             * @description The measure to show
             */
            measure: ("policy_value" | "reached" | "steps_to_optimal" | "regret" | "mean_return" | "steps_to_goal") | null;
        };
        /** LibraryPage */
        LibraryPage: {
            /**
             * Total
             * @description How many match, on all pages
             */
            total: number;
            /** Items */
            items: components["schemas"]["WorldItem"][] | components["schemas"]["RunItem"][];
        };
        /** Link */
        Link: {
            /** Url */
            url: string;
            /**
             * Qr
             * @description The same as a QR code, in SVG
             */
            qr: string;
        };
        /** LinkRequest */
        LinkRequest: {
            /**
             * Replace
             * @description Whether the earlier links stop working
             * @default false
             */
            replace?: boolean;
        };
        /** Marking */
        Marking: {
            /**
             * Policy Value
             * @description Null if it is not finite
             */
            policy_value: number | null;
            /** Optimal Value */
            optimal_value: number | null;
            /** Optimal */
            optimal: boolean;
            /** Success Rate */
            success_rate: number;
            /**
             * Expected Steps
             * @description Null if an episode may never end
             */
            expected_steps: number | null;
            /** Value Error */
            value_error: number | null;
            /**
             * Arrows
             * @description Cells where the policy prefers some actions to others
             */
            arrows: number;
            /**
             * Wrong Arrows
             * @description Those where a preferred action is not optimal
             */
            wrong_arrows: number;
            /**
             * Upper Bound
             * @description `optimal_value` takes full sight, which this world does not give
             */
            upper_bound: boolean;
            /**
             * Estimated
             * @description The policy has memory, so it was played, not solved
             */
            estimated: boolean;
            /**
             * Rollouts
             * @description How many episodes an estimate rests on
             */
            rollouts: number;
            /**
             * Value Low
             * @description The 95% interval of an estimated `policy_value`
             */
            value_low: number | null;
            /** Value High */
            value_high: number | null;
            /**
             * Success Low
             * @description The same for `success_rate`
             */
            success_low: number | null;
            /** Success High */
            success_high: number | null;
            /** Wrong Cells */
            wrong_cells: [
                number,
                number
            ][];
            /** Notes */
            notes: string[];
            /**
             * Better Moves
             * @description An order in which it does far better
             */
            better_moves: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay")[] | null;
            /**
             * Kind
             * @description The table that gave the policy
             * @enum {string}
             */
            kind: "policy" | "q" | "values";
            /**
             * Moves
             * @description The order that it was read in
             */
            moves: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay")[];
            /**
             * Id
             * @description Of its run, if it is kept
             */
            id: string | null;
            /** Url */
            url: string | null;
        };
        /** Named */
        Named: {
            /** Id */
            id: string;
            /** Label */
            label: string;
        };
        /** NewName */
        NewName: {
            /** Name */
            name: string;
        };
        /**
         * Note
         * @description Something assumed or left out. With a `choice`, it can be read another way.
         */
        Note: {
            /** Code */
            code: string;
            /** Message */
            message: string;
            choice: components["schemas"]["Choice"] | null;
        };
        /** Option */
        Option: {
            /** Value */
            value: string;
            /** Label */
            label: string;
        };
        /** Origin */
        Origin: {
            /** Id */
            id: string;
            /** Step */
            step: number;
        };
        /** OwnOnStage */
        OwnOnStage: {
            /**
             * Run
             * @description Its id; null if the stage holds no run of yours
             */
            run: string | null;
        };
        /** OwnRunRequest */
        OwnRunRequest: {
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
            /** Name */
            name?: string | null;
            /** Tag */
            tag?: string | null;
        };
        /** ParamInfo */
        ParamInfo: {
            /** Name */
            name: string;
            /** Label */
            label: string;
            /** Symbol */
            symbol: string | null;
            /** Help */
            help: string;
            /**
             * Type
             * @enum {string}
             */
            type: "number" | "integer" | "boolean" | "choice" | "schedule" | "file" | "widths";
            /** Minimum */
            minimum: number | null;
            /** Maximum */
            maximum: number | null;
            /** Log */
            log: boolean;
            /** Choices */
            choices: string[] | null;
            /** Primary */
            primary: boolean;
            /** Live */
            live: boolean;
            /** Only With */
            only_with: {
                [key: string]: unknown[];
            } | null;
            /** For Partial Sight */
            for_partial_sight: boolean;
            /** Blank */
            blank: string | null;
            /** Default */
            default: unknown;
            /** Fixed Default */
            fixed_default: boolean;
        };
        /** ParamsChanged */
        ParamsChanged: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "set_params";
            /** Step */
            step: number;
            /**
             * Params
             * @description Only those that change
             */
            params: {
                [key: string]: unknown;
            };
        };
        /** Pause */
        Pause: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pause";
        };
        /**
         * Plan
         * @description Everything that decides a study's result.
         */
        Plan: {
            /** Worlds */
            worlds: components["schemas"]["World"][];
            /**
             * Arms
             * @description By entry, then by the first swept setting, then the second
             */
            arms: components["schemas"]["Arm"][];
            /** Over */
            over: {
                [key: string]: unknown[];
            };
            /** Seeds */
            seeds: number;
            /** First Seed */
            first_seed: number;
        };
        /** PlayRequest */
        PlayRequest: {
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
            /**
             * Seed
             * @description Fixes the start, the slips and any noise
             */
            seed: number;
            /**
             * Actions
             * @description All so far, in order
             * @default []
             */
            actions?: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay")[];
        };
        /** Played */
        Played: {
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Held */
            held: number;
            /** Steps */
            steps: number;
            /**
             * Moves
             * @description The latest 32
             */
            moves: components["schemas"]["MoveRecord"][];
            /** Total Reward */
            total_reward: number;
            /** Discounted Return */
            discounted_return: number;
            /**
             * Best Value
             * @description The best possible mean of `discounted_return`
             */
            best_value: number | null;
            /** Success */
            success: boolean;
            /** Terminated */
            terminated: boolean;
            /** Truncated */
            truncated: boolean;
            /**
             * Reading
             * @description The sign that an agent would see, after any noise
             */
            reading: number | null;
        };
        /** Present */
        Present: {
            world: components["schemas"]["World"];
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /** Preset */
        Preset: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Teaches */
            teaches: string;
            /** Source */
            source: string;
            book: components["schemas"]["Book"] | null;
            world: components["schemas"]["World"];
            /** Tiles */
            tiles: {
                [key: string]: components["schemas"]["Tile"];
            };
        };
        /**
         * PresetVariation
         * @description A preset with some of a world's fields changed.
         */
        PresetVariation: {
            /**
             * Preset
             * @enum {string}
             */
            preset: "courtyard" | "cliff" | "maze" | "frozen_lake" | "frozen_lake_8x8" | "windy" | "jumps" | "corners" | "random_walk" | "dyna_maze" | "blocking_maze" | "shortcut_maze" | "casino" | "cliff_terminal" | "four_by_three" | "book_grid" | "bridge" | "discount" | "forbidden" | "four_rooms" | "spiral" | "vault" | "harbour" | "gardens" | "short_corridor" | "t_maze" | "hallway";
        } & {
            [key: string]: unknown;
        };
        /** Preview */
        Preview: {
            /** @description Cut down to at most 64 cells a side */
            world: components["schemas"]["World"];
            /** Tiles */
            tiles: {
                [key: string]: components["schemas"]["Tile"];
            };
        };
        /** Problem */
        Problem: {
            /** Detail */
            detail: string;
        };
        /**
         * Progress
         * @description The tables as they stood after so many steps and episodes.
         */
        Progress: {
            /** Q */
            q?: unknown[] | {
                [key: string]: unknown;
            } | null;
            /**
             * Policy
             * @description Chances, or an action for each state
             */
            policy?: string | unknown[] | {
                [key: string]: unknown;
            } | null;
            /** Values */
            values?: unknown[] | {
                [key: string]: unknown;
            } | null;
            /**
             * Moves
             * @description The table's order of actions, if not the world's: a list, or `frozen_lake`
             */
            moves?: string | string[] | null;
            /** Step */
            step: number;
            /**
             * Episode
             * @default 0
             */
            episode?: number;
        };
        /** Receipt */
        Receipt: {
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /**
             * Steps
             * @description The step of its latest table
             */
            steps: number;
            /**
             * Episodes
             * @description How many it has been given
             */
            episodes: number;
        };
        /** Recipe */
        Recipe: {
            /**
             * Kind
             * @example backtracker
             * @example prim
             * @example wilson
             * @example division
             * @example caves
             * @example rooms
             * @example lake
             */
            kind: string;
            /**
             * Size
             * @description Both rows and cols; 21 if none is given
             */
            size?: number | null;
            /**
             * Rows
             * @description The height
             */
            rows?: number | null;
            /**
             * Cols
             * @description The width
             */
            cols?: number | null;
            /**
             * Seed
             * @description Drawn if not given
             */
            seed?: number | null;
            /**
             * Loops
             * @description For mazes and rooms
             */
            loops?: number | null;
            /**
             * Density
             * @description For caves and lakes
             */
            density?: number | null;
        };
        /** Resume */
        Resume: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resume";
        };
        /** RewardProcess */
        RewardProcess: {
            /**
             * Cells
             * @description The states that act
             */
            cells: [
                number,
                number
            ][];
            /** Gamma */
            gamma: number;
            /**
             * P
             * @description What a row lacks of 1 is the chance of ending
             */
            P: number[][];
            /** R */
            r: number[];
            /** V */
            v: number[];
        };
        /** Rollout */
        Rollout: {
            /** Moves */
            moves: components["schemas"]["MoveRecord"][];
            /** Total Reward */
            total_reward: number;
            /** Success */
            success: boolean;
            /** Truncated */
            truncated: boolean;
        };
        /** RolloutRequest */
        RolloutRequest: {
            /** Seed */
            seed?: number | null;
        };
        /** RunInfo */
        RunInfo: {
            /**
             * Owner
             * @description A student's id, or `teacher`
             */
            owner: string;
            /**
             * Shared
             * @description Whether every student can read it
             */
            shared: boolean;
            /** Id */
            id: string;
            /**
             * Url
             * @description Watches the run in a browser
             */
            url: string;
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /** Error */
            error: string | null;
            /**
             * Loading
             * @description What it is waiting for, before it can train
             */
            loading: ("kernels" | "torch") | null;
            /**
             * Place
             * @description In the queue for the CPU; 1 is next
             */
            place: number | null;
            /**
             * Interrupted
             * @description Stopped because the server kept dying as it resumed
             */
            interrupted: boolean;
            /**
             * Diverged
             * @description This Gridlab replays it differently; only `fork` goes on
             */
            diverged: boolean;
            /** Name */
            name: string | null;
            /** Tag */
            tag: string | null;
            /** Speed */
            speed: number | null;
            /**
             * Created
             * Format: date-time
             */
            created: string;
            spec: components["schemas"]["Spec"];
            forked_from: components["schemas"]["Origin"] | null;
            /**
             * Steps
             * @description The present step
             */
            steps: number;
            /**
             * Last Step
             * @description The farthest that it has reached
             */
            last_step: number;
            /**
             * Era
             * @description Changes whenever the present world or parameters do
             */
            era: string;
            /** @description Null while they are the spec's own */
            present: components["schemas"]["Present"] | null;
            /** Episodes */
            episodes: number;
            grade: components["schemas"]["Grade"] | null;
        };
        /** RunItem */
        RunItem: {
            /**
             * Owner
             * @description A student's id, or `teacher`
             */
            owner: string;
            /**
             * Shared
             * @description Whether every student can read it
             */
            shared: boolean;
            /** Id */
            id: string;
            /**
             * Updated
             * Format: date-time
             */
            updated: string;
            /** Rows */
            rows: number;
            /** Cols */
            cols: number;
            preview: components["schemas"]["Preview"];
            /** Name */
            name: string | null;
            /** Tag */
            tag: string | null;
            /** Algorithm */
            algorithm: string;
            /** World Name */
            world_name: string;
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /** Interrupted */
            interrupted: boolean;
            /** Steps */
            steps: number;
            /** Episodes */
            episodes: number;
            grade: components["schemas"]["Grade"] | null;
        };
        /** RunRequest */
        RunRequest: {
            /** Algorithm */
            algorithm: string;
            /**
             * Params
             * @description The algorithm's parameters
             * @default {}
             */
            params?: {
                [key: string]: unknown;
            };
            /**
             * Seed
             * @description Drawn if not given
             */
            seed?: number | null;
            /**
             * Steps
             * @description A budget of moves, or of a planner's sweeps
             */
            steps?: number | null;
            /**
             * Episodes
             * @description A budget of episodes
             */
            episodes?: number | null;
            /**
             * Stop When Optimal
             * @description End at the first recorded grade that is
             * @default false
             */
            stop_when_optimal?: boolean;
            /**
             * Events
             * @description Changes along the way
             * @default []
             */
            events?: (components["schemas"]["ParamsChanged"] | components["schemas"]["WorldChanged"] | components["schemas"]["Steered"])[];
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
            /**
             * Speed
             * @description Steps a second; flat out if absent
             */
            speed?: number | null;
            /**
             * Paused
             * @default false
             */
            paused?: boolean;
            /** Name */
            name?: string | null;
            /**
             * Tag
             * @description For finding a batch of runs again
             */
            tag?: string | null;
        };
        /**
         * RunSummary
         * @description One seed of one arm. An `unfinished` one was cancelled, or has yet to run.
         */
        RunSummary: {
            /** Arm */
            arm: number;
            /** Label */
            label: string;
            /** Algorithm */
            algorithm: string;
            /** At */
            at: {
                [key: string]: unknown;
            };
            /** Seed */
            seed: number;
            /**
             * Status
             * @enum {string}
             */
            status: "finished" | "failed" | "unfinished";
            /** Error */
            error: string | null;
            /** Steps */
            steps: number;
            /** Episodes */
            episodes: number;
            /**
             * Policy Value
             * @description Of the final policy; null if it never ends
             */
            policy_value: number | null;
            /** Optimal */
            optimal: boolean;
            /** Steps To Optimal */
            steps_to_optimal: number | null;
            /** Regret */
            regret: number | null;
            /** Mean Return */
            mean_return: number | null;
            /**
             * Steps To Goal
             * @description Until an episode from a start ended in one
             */
            steps_to_goal: number | null;
            /**
             * Estimated
             * @description `policy_value` is from rollouts; otherwise it is exact
             */
            estimated: boolean;
        };
        /** SavedWorld */
        SavedWorld: {
            /**
             * Owner
             * @description A student's id, or `teacher`
             */
            owner: string;
            /**
             * Shared
             * @description Whether every student can read it
             */
            shared: boolean;
            /**
             * Id
             * @description Can stand for the world in any request
             */
            id: string;
            world: components["schemas"]["World"];
            /**
             * Revision
             * @description Counts its saves; also the answer's ETag
             */
            revision: number;
            /**
             * Created
             * Format: date-time
             */
            created: string;
            /**
             * Updated
             * Format: date-time
             */
            updated: string;
        };
        /** ScriptToken */
        ScriptToken: {
            /**
             * Token
             * @description Send it as `Authorization: Bearer <token>`
             */
            token: string;
        };
        /** Seat */
        Seat: {
            /**
             * Id
             * @description The student's
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Stamp
             * @description Changes whenever the seat does
             */
            stamp: string;
            /**
             * Following
             * @description They have the teacher's screen open
             */
            following: boolean;
            run: components["schemas"]["WallRun"] | null;
        };
        /**
         * Seek
         * @description Pause at a step that the run has reached; past `last_step`, there.
         */
        Seek: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seek";
            /** Step */
            step: number;
        };
        /** Session */
        Session: {
            /**
             * Shared
             * @description If not, there is no signing in, and everybody is the teacher
             */
            shared: boolean;
            /**
             * Role
             * @enum {string}
             */
            role: "teacher" | "student";
            /** Id */
            id: string;
            /** Name */
            name: string;
        };
        /** SetParams */
        SetParams: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "set_params";
            /**
             * Params
             * @description Only those that change
             */
            params: {
                [key: string]: unknown;
            };
        };
        /** SetSpeed */
        SetSpeed: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "speed";
            /**
             * Speed
             * @description Steps a second; null for flat out
             */
            speed: number | null;
        };
        /** SetWorld */
        SetWorld: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "set_world";
            /**
             * World
             * @description A whole world, as a run takes it, or only the fields to change
             */
            world: string | components["schemas"]["World"] | {
                [key: string]: unknown;
            };
        };
        /** Sharing */
        Sharing: {
            /**
             * Shared
             * @description Whether every student can read it and take a copy
             */
            shared: boolean;
        };
        /** Showing */
        Showing: {
            /**
             * Run
             * @description Its id. It is shared while it is on stage
             */
            run?: string | null;
            /** @description What to show while there is no run */
            setup?: components["schemas"]["StagedSetup"] | null;
            /**
             * Layer
             * @default value
             */
            layer?: string;
            /**
             * Curve
             * @description `none` leaves the screen to the board
             * @default worth
             */
            curve?: string;
            /** Cell */
            cell?: [
                number,
                number
            ] | null;
            /**
             * Held
             * @description The keys to show; null follows the agent
             */
            held?: number | null;
            /** Arrows */
            arrows?: ("chances" | "greedy") | null;
            /**
             * Yardstick
             * @description For the Truth layer
             * @default own
             * @enum {string}
             */
            yardstick?: "own" | "best";
            /**
             * Watch
             * @description The seed of a rollout that is being played
             */
            watch?: number | null;
            caption?: components["schemas"]["Caption"] | null;
            /** @description Beside a caption that has no run or setup */
            figure?: components["schemas"]["Figure"] | null;
        };
        /** Snapshot */
        Snapshot: {
            /** Values */
            values: (number | null)[][];
            /** Q */
            q: (number | null)[][][] | null;
            /** Visits */
            visits: (number | null)[][];
            /** Policy */
            policy: (number | null)[][][];
            /** Behavior */
            behavior: (number | null)[][][];
            /** Layers */
            layers: {
                [key: string]: (number | null)[][] | (number | null)[][][];
            };
            /**
             * True Values
             * @description Exact, for the policy that `values` are about; in a frame they can lag
             */
            true_values: (number | null)[][] | null;
            /**
             * By Keys
             * @description The tables for `held` = 1, 2, ...
             */
            by_keys: components["schemas"]["LayerWithKeys"][];
            /** Seed */
            seed: number;
            /** Steps */
            steps: number;
            /** Episodes */
            episodes: number;
            /** Truncated Episodes */
            truncated_episodes: number;
            /** Metrics */
            metrics: {
                [key: string]: boolean | number | string | null;
            };
            /**
             * Reading
             * @description The sign that the agent now sees, after any noise
             */
            reading: number | null;
            grade: components["schemas"]["Grade"];
            explanation: components["schemas"]["Explanation"] | null;
        };
        /** Solution */
        Solution: {
            /** Values */
            values: (number | null)[][];
            /** Q */
            q: (number | null)[][][];
            /** Policy */
            policy: (number | null)[][][];
            /**
             * Advantage
             * @description Only when a policy is given
             */
            advantage?: (number | null)[][][] | null;
            /**
             * Visits
             * @description Discounted; only when a policy is given
             */
            visits?: (number | null)[][] | null;
            /**
             * Signs
             * @description What each cell looks like: a bit for each blocked side (up 1, right 2, down 4, left 8), or −1 where the agent takes no action. Null with full sight
             */
            signs: number[][] | null;
            /** Rows */
            rows: number;
            /** Cols */
            cols: number;
            /** Open Cells */
            open_cells: number;
            /** Moves */
            moves: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay")[];
            /** Tiles */
            tiles: {
                [key: string]: components["schemas"]["Tile"];
            };
            /** Start Value */
            start_value: number | null;
            /** Success Rate */
            success_rate: number | null;
            /** Path Steps */
            path_steps: number | null;
            /**
             * Path
             * @description From the first start, if nothing slips
             */
            path: [
                number,
                number
            ][];
            /** Diagnostics */
            diagnostics: components["schemas"]["Diagnostic"][];
            /**
             * Key Colors
             * @description `held` is a bit mask over these
             */
            key_colors: string[];
            /**
             * By Keys
             * @description The tables for `held` = 1, 2, ...
             */
            by_keys: components["schemas"]["SolutionWithKeys"][];
        };
        /** SolutionWithKeys */
        SolutionWithKeys: {
            /** Values */
            values: (number | null)[][];
            /** Q */
            q: (number | null)[][][];
            /** Policy */
            policy: (number | null)[][][];
            /**
             * Advantage
             * @description Only when a policy is given
             */
            advantage?: (number | null)[][][] | null;
            /**
             * Visits
             * @description Discounted; only when a policy is given
             */
            visits?: (number | null)[][] | null;
            /**
             * Signs
             * @description What each cell looks like: a bit for each blocked side (up 1, right 2, down 4, left 8), or −1 where the agent takes no action. Null with full sight
             */
            signs: number[][] | null;
            /** Keys */
            keys: string[];
        };
        /** SolveRequest */
        SolveRequest: {
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
            /**
             * Policy
             * @description To evaluate instead of the optimal one: `uniform`, `optimal`, `epsilon_optimal`, a move to always take, or a table `[row][col][action]` of chances
             */
            policy?: string | unknown[] | null;
            /**
             * Epsilon
             * @description For `epsilon_optimal`
             */
            epsilon?: number | null;
        };
        /**
         * Spec
         * @description Everything that decides a run's result. It ends at whichever budget comes first.
         */
        Spec: {
            world: components["schemas"]["World"];
            /** Algorithm */
            algorithm: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
            /** Seed */
            seed: number;
            /**
             * Steps
             * @description A planner with none runs until it converges
             */
            steps: number | null;
            /** Episodes */
            episodes: number | null;
            /**
             * Stop When Optimal
             * @default false
             */
            stop_when_optimal?: boolean;
            /**
             * Events
             * @description In the order of steps
             * @default []
             */
            events?: (components["schemas"]["ParamsChanged"] | components["schemas"]["WorldChanged"] | components["schemas"]["Steered"])[];
        };
        /** StageInfo */
        StageInfo: {
            /** @description Null until the teacher first presents */
            showing: components["schemas"]["Showing"] | null;
            /**
             * Live
             * @description False once the teacher has left; `showing` is then the last
             */
            live: boolean;
            /** Followers */
            followers: number;
        };
        /** StagedSetup */
        StagedSetup: {
            /** Algorithm */
            algorithm: string;
            /**
             * Params
             * @description The algorithm's parameters
             * @default {}
             */
            params?: {
                [key: string]: unknown;
            };
            /**
             * Seed
             * @description Drawn if not given
             */
            seed?: number | null;
            /**
             * Steps
             * @description A budget of moves, or of a planner's sweeps
             */
            steps?: number | null;
            /**
             * Episodes
             * @description A budget of episodes
             */
            episodes?: number | null;
            /**
             * Stop When Optimal
             * @description End at the first recorded grade that is
             * @default false
             */
            stop_when_optimal?: boolean;
            /**
             * Events
             * @description Changes along the way
             * @default []
             */
            events?: (components["schemas"]["ParamsChanged"] | components["schemas"]["WorldChanged"] | components["schemas"]["Steered"])[];
            world: components["schemas"]["World"];
        };
        /** Steered */
        Steered: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "action";
            /** Step */
            step: number;
            /**
             * Action
             * @description Taken in the next step, in place of the learner's choice
             * @enum {string}
             */
            action: "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay";
        };
        /**
         * Step
         * @description Pause, then advance by `steps` (1 by default) or by whole `episodes`.
         */
        Step: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "step";
            /** Steps */
            steps?: number | null;
            /** Episodes */
            episodes?: number | null;
            /**
             * Action
             * @description The first, in place of the learner's choice
             */
            action?: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay") | null;
            /**
             * Cell
             * @description For a planner's `backup`
             */
            cell?: [
                number,
                number
            ] | null;
            /**
             * Held
             * @description The keys held in `cell`; none by default
             */
            held?: number | null;
            /**
             * Paced
             * @description Play there at the run's speed, and answer at once
             * @default false
             */
            paced?: boolean;
        };
        /** Stop */
        Stop: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stop";
        };
        /** Student */
        Student: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Joined
             * Format: date-time
             */
            joined: string;
        };
        /**
         * StudyBoard
         * @description Means over `seeds` seeds, with no keys held; null where nobody stands.
         */
        StudyBoard: {
            /** Arm */
            arm: number;
            /** Seeds */
            seeds: number;
            /** Values */
            values: (number | null)[][];
            /** Visits */
            visits: (number | null)[][] | null;
            /** Policy */
            policy: (number | null)[][][];
        };
        /** StudyBrief */
        StudyBrief: {
            /**
             * Owner
             * @description A student's id, or `teacher`
             */
            owner: string;
            /**
             * Shared
             * @description Whether every student can read it
             */
            shared: boolean;
            /** Id */
            id: string;
            /**
             * Url
             * @description Shows the study in a browser
             */
            url: string;
            /** Name */
            name: string | null;
            /**
             * Title
             * @description What it compares, in words
             */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "finished" | "stopped" | "failed";
            /**
             * Done
             * @description Runs that have finished or failed
             */
            done: number;
            /** Total */
            total: number;
            /**
             * Created
             * Format: date-time
             */
            created: string;
            /** World Name */
            world_name: string;
            preview: components["schemas"]["Preview"];
        };
        /**
         * StudyCurve
         * @description A statistic over `seeds` seeds, with its 95% band. Empty if the arm has no such curve.
         */
        StudyCurve: {
            /** Arm */
            arm: number;
            /** Seeds */
            seeds: number;
            /** X */
            x: number[];
            /** Value */
            value: (number | null)[];
            /** Low */
            low: (number | null)[];
            /** High */
            high: (number | null)[];
        };
        /** StudyInfo */
        StudyInfo: {
            /**
             * Owner
             * @description A student's id, or `teacher`
             */
            owner: string;
            /**
             * Shared
             * @description Whether every student can read it
             */
            shared: boolean;
            /** Id */
            id: string;
            /**
             * Url
             * @description Shows the study in a browser
             */
            url: string;
            /** Name */
            name: string | null;
            /**
             * Title
             * @description What it compares, in words
             */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "finished" | "stopped" | "failed";
            /**
             * Done
             * @description Runs that have finished or failed
             */
            done: number;
            /** Total */
            total: number;
            /**
             * Created
             * Format: date-time
             */
            created: string;
            /** World Name */
            world_name: string;
            preview: components["schemas"]["Preview"];
            /** Error */
            error: string | null;
            /** @description As it was given, with its worlds in full */
            request: components["schemas"]["StudyRequest"];
            plan: components["schemas"]["Plan"];
            /**
             * Axis
             * @description What its curves are drawn against, by default
             * @enum {string}
             */
            axis: "step" | "episode";
            table: components["schemas"]["StudyTable"];
            /**
             * Runs
             * @description Left out with `runs=false`
             */
            runs?: components["schemas"]["RunSummary"][] | null;
        };
        /**
         * StudyName
         * @description With null or "", the study goes by its title.
         */
        StudyName: {
            /** Name */
            name: string | null;
        };
        /** StudyRequest */
        StudyRequest: {
            /** Entries */
            entries: (string | components["schemas"]["EntryRequest"])[];
            /**
             * Seeds
             * @description How many runs of each
             * @default 20
             */
            seeds?: number;
            /**
             * First Seed
             * @description The others count up from it
             * @default 0
             */
            first_seed?: number;
            /**
             * Steps
             * @description Each run's budget of moves
             */
            steps?: number | null;
            /**
             * Episodes
             * @description Each run's budget of episodes
             */
            episodes?: number | null;
            /**
             * Over
             * @description Settings to sweep, with their values: a parameter such as `alpha`, or a field of the world such as `world.slip`
             * @default {}
             */
            over?: {
                [key: string]: unknown[];
            };
            /** @description A preset's name, a saved world's id, a preset with changes, or the world */
            world: string | components["schemas"]["World"] | components["schemas"]["PresetVariation"];
            /** Name */
            name?: string | null;
        };
        /**
         * StudyRow
         * @description One arm's line of the table. The first three counts add up to the number of seeds.
         */
        StudyRow: {
            /** Arm */
            arm: number;
            /** Label */
            label: string;
            /** At */
            at: {
                [key: string]: unknown;
            };
            /**
             * Step
             * @description What its steps are
             * @enum {string}
             */
            step: "move" | "sweep" | "update";
            /** Finished */
            finished: number;
            /** Failed */
            failed: number;
            /** Unfinished */
            unfinished: number;
            /**
             * Error
             * @description Of the first seed that failed
             */
            error: string | null;
            /**
             * Never Ends
             * @description Seeds whose final policy has no finite value
             */
            never_ends: number;
            /**
             * Never Arrived
             * @description Seeds that found no goal from a start
             */
            never_arrived: number;
            /** Ended Optimal */
            ended_optimal: number;
            /** Optimal Value */
            optimal_value: number | null;
            /**
             * Upper Bound
             * @description `optimal_value` takes full sight, which it lacks
             */
            upper_bound: boolean;
            /**
             * Estimated
             * @description Its policies have memory, so were graded by rollouts
             */
            estimated: boolean;
            policy_value: components["schemas"]["Estimate"];
            /** @description The share of seeds that were optimal at some grade */
            reached: components["schemas"]["Estimate"];
            /** @description The median; null unless most got there */
            steps_to_optimal: components["schemas"]["Estimate"];
            regret: components["schemas"]["Estimate"];
            mean_return: components["schemas"]["Estimate"];
            /** @description The median; null unless most found one */
            steps_to_goal: components["schemas"]["Estimate"];
        };
        /** StudyTable */
        StudyTable: {
            /**
             * Statistic
             * @description As asked for
             * @enum {string}
             */
            statistic: "mean" | "iqm";
            /**
             * Statistics
             * @description As used for each measure
             */
            statistics: {
                [key: string]: "mean" | "iqm" | "median" | "share";
            };
            /** Rows */
            rows: components["schemas"]["StudyRow"][];
            /**
             * Verdicts
             * @description Who leads, and whether by more than noise
             */
            verdicts: {
                [key: string]: string;
            };
            /**
             * Notes
             * @description On seeds that failed, did not finish or never end
             */
            notes: string[];
        };
        /** Tick */
        Tick: {
            /** X */
            x: number;
            /** Label */
            label: string;
        };
        /** Trace */
        Trace: {
            /** Label */
            label: string;
            /**
             * Look
             * @description Picks its colour and its marker
             */
            look: number;
            /** X */
            x: number[];
            /** Y */
            y: (number | null)[];
            /** Low */
            low: (number | null)[];
            /** High */
            high: (number | null)[];
        };
        /** ValidationError */
        ValidationError: {
            /** Location */
            loc: (string | number)[];
            /** Message */
            msg: string;
            /** Error Type */
            type: string;
            /** Input */
            input?: unknown;
            /** Context */
            ctx?: Record<string, never>;
        };
        /** WallBoard */
        WallBoard: {
            /**
             * Values
             * @description Base64 of float32 `[row][col]`; NaN where it has not been
             */
            values: string;
            /**
             * Arrows
             * @description Base64 of uint8 `[row][col][action]`, out of 255
             */
            arrows: string | null;
        };
        /** WallChanges */
        WallChanges: {
            /**
             * Seats
             * @description Those that are new or have changed
             */
            seats: components["schemas"]["Seat"][];
            /**
             * Gone
             * @description The students among `stamps` who have left the class
             */
            gone: string[];
            /**
             * Worlds
             * @description The new pictures that those seats need
             */
            worlds: {
                [key: string]: components["schemas"]["Preview"];
            };
        };
        /** WallRequest */
        WallRequest: {
            /**
             * Any World
             * @description Not only the handed-out one, if there is one
             * @default false
             */
            any_world?: boolean;
            /**
             * Stamps
             * @description Of the seats that you have, by id
             */
            stamps?: {
                [key: string]: string;
            };
            /**
             * Worlds
             * @description The pictures that you have
             */
            worlds?: string[];
        };
        /** WallRun */
        WallRun: {
            /** Id */
            id: string;
            /** Algorithm */
            algorithm: string;
            /**
             * Status
             * @enum {string}
             */
            status: "queued" | "running" | "paused" | "finished" | "stopped" | "failed";
            /** Steps */
            steps: number;
            /** Episodes */
            episodes: number;
            grade: components["schemas"]["Grade"] | null;
            /**
             * World
             * @description The key of its picture among `worlds`
             */
            world: string;
            board: components["schemas"]["WallBoard"] | null;
            /**
             * Copied From
             * @description Whose run it began as, if somebody else's
             */
            copied_from: string | null;
        };
        /**
         * World
         * @description A gridworld. Give `grid`, or a `preset` and the fields to vary.
         */
        World: {
            /**
             * Format
             * @default 1
             * @constant
             */
            format?: 1;
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Grid
             * @description Rows of equal length, one symbol a cell
             */
            grid: string[];
            /**
             * Legend
             * @description Symbol to tile, over the defaults . # S G H C
             * @default {}
             */
            legend?: {
                [key: string]: components["schemas"]["LegendEntry"];
            };
            /**
             * Fences
             * @description Thin walls
             * @default []
             */
            fences?: [
                number,
                number,
                "right" | "down"
            ][];
            /**
             * Moves
             * @description The actions, in this order
             * @default [
             *       "up",
             *       "right",
             *       "down",
             *       "left"
             *     ]
             */
            moves?: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay")[];
            /**
             * Step Reward
             * @description Paid on a move that nothing else pays for
             * @default -1
             */
            step_reward?: number;
            /**
             * Bump Reward
             * @description If set, paid for a blocked move
             */
            bump_reward?: number | null;
            /**
             * Slip
             * @description Chance that a move goes astray
             * @default 0
             */
            slip?: number;
            /**
             * Slip To
             * @default sides
             * @enum {string}
             */
            slip_to?: "sides" | "others";
            /**
             * Terminals Pay
             * @default on_entry
             * @enum {string}
             */
            terminals_pay?: "on_entry" | "on_exit";
            /**
             * Gamma
             * @description The discount
             * @default 0.99
             */
            gamma?: number;
            /**
             * Max Steps
             * @description Cuts an episode short; by default 20 an open cell, at least 200
             */
            max_steps?: number | null;
            /**
             * Changes
             * @description Later grids, in order
             * @default []
             */
            changes?: components["schemas"]["Change"][];
            /**
             * Observation
             * @description What the agent sees: its cell, the walls on its four sides, or nothing
             * @default cell
             * @enum {string}
             */
            observation?: "cell" | "walls" | "none";
            /**
             * Sensor Noise
             * @description Chance that each of those four reads wrongly
             * @default 0
             */
            sensor_noise?: number;
        };
        /** WorldChanged */
        WorldChanged: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "set_world";
            /** Step */
            step: number;
            world: components["schemas"]["World"];
        };
        /** WorldItem */
        WorldItem: {
            /**
             * Owner
             * @description A student's id, or `teacher`
             */
            owner: string;
            /**
             * Shared
             * @description Whether every student can read it
             */
            shared: boolean;
            /** Id */
            id: string;
            /**
             * Updated
             * Format: date-time
             */
            updated: string;
            /** Rows */
            rows: number;
            /** Cols */
            cols: number;
            preview: components["schemas"]["Preview"];
            /** Name */
            name: string;
            /** Revision */
            revision: number;
        };
        /**
         * Entry
         * @description One of the things compared. An algorithm's id alone will do.
         */
        rlcore__experiments__plan__Entry: {
            /** Algorithm */
            algorithm: string;
            /**
             * Params
             * @description The algorithm's parameters
             * @default {}
             */
            params?: {
                [key: string]: unknown;
            };
            /**
             * Label
             * @description Its name in charts and tables
             */
            label?: string | null;
            /** @description In place of the study's */
            world?: components["schemas"]["World"] | null;
        };
        /**
         * Entry
         * @description A place in a table. Without an action it is a cell's value, or all of its actions.
         */
        rlcore__runs__lines__Entry: {
            /** Cell */
            cell: [
                number,
                number
            ];
            /** Held */
            held: number;
            /** Action */
            action: ("up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "stay") | null;
        };
    };
    responses: {
        /** @description The server is shared, and there is no valid token or cookie */
        NotSignedIn: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Problem"];
            };
        };
        /** @description Only the teacher or the owner may, or another website is asking */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
        };
    };
    list_algorithms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Algorithm"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    list_presets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preset"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    solve: {
        parameters: {
            query?: {
                /** @description `binary`: a packet with a SolutionHeader; `csv`: a line for each cell */
                format?: "json" | "binary" | "csv";
                /** @description What a packet carries */
                tables?: string;
                /** @description A packet's keys, as a mask of `key_colors` */
                held?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SolveRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Solution"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_generators: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Generator"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    generate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Recipe"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Generated"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    play: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    import_world: {
        parameters: {
            query?: {
                /** @description The file's name */
                name?: string;
                /** @description For a MovingAI map: a line of its `.scen` */
                scenario?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example S.#
                 *     ..G
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    export_world: {
        parameters: {
            query?: {
                format?: "json" | "ascii" | "png";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExportRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                    "text/plain": string;
                    "image/png": string;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_worlds: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedWorld"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    save_world: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["World"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedWorld"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_world: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedWorld"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such saved world */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    replace_world: {
        parameters: {
            query?: never;
            header?: {
                /** @description The revision that was read, as in `"3"`; 412 if stale */
                "if-match"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["World"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedWorld"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such saved world */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It has been saved again since */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_world: {
        parameters: {
            query?: never;
            header?: {
                /** @description The revision that was read, as in `"3"`; 412 if stale */
                "if-match"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such saved world */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description It has been saved again since */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    restore_world: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedWorld"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such saved world */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    browse_library: {
        parameters: {
            query?: {
                kind?: "worlds" | "runs";
                /** @description Words to find, in any case */
                q?: string;
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LibraryPage"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_runs: {
        parameters: {
            query?: {
                tag?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunInfo"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    start_run: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RunRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
            /** @description A limit has been reached; see Retry-After */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resolve_run: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RunRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Spec"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_run: {
        parameters: {
            query?: {
                /** @description Seconds to wait while it is queued or running */
                wait?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    relabel_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Labels"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    restore_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    command_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Pause"] | components["schemas"]["Resume"] | components["schemas"]["Stop"] | components["schemas"]["SetSpeed"] | components["schemas"]["Step"] | components["schemas"]["SetParams"] | components["schemas"]["SetWorld"] | components["schemas"]["Seek"] | components["schemas"]["Fork"] | components["schemas"]["Continue"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandAnswer"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
            /** @description A limit has been reached; see Retry-After */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_own_run: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OwnRunRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
            /** @description A limit has been reached; see Retry-After */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    feed_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Batch"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
            /** @description A limit has been reached; see Retry-After */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    grade: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GradeRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Marking"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    grade_file: {
        parameters: {
            query: {
                /** @description A preset or a saved id */
                world: string;
                /** @description `frozen_lake`, or `left,down,…` */
                moves?: string | null;
                /** @description What the file holds; guessed if left out */
                kind?: ("policy" | "q" | "values") | null;
                /** @description Store it as a finished run, which `url` shows on the board */
                keep?: boolean;
                name?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example 0,3,3,3
                 *     0,0,0,0
                 *     3,1,0,0
                 *     0,2,1,0
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Marking"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    download_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": string;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    import_run: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/zip": string;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    get_snapshot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_returns: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["History"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    roll_out: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RolloutRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rollout"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_episode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Episode"] | null;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_snapshot_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_returns_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_curve_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_updates_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_grades_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_distribution: {
        parameters: {
            query: {
                /** @description row,column */
                cell: string;
                /** @description The keys held, as a bit mask */
                held?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CellDistribution"] | null;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description The run has ended, has no tables, or would not replay as it was stored */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_studies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyBrief"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    start_study: {
        parameters: {
            query?: {
                statistic?: "mean" | "iqm";
                /** @description Whether to list every arm and seed */
                runs?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StudyRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
            /** @description A limit has been reached; see Retry-After */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_study: {
        parameters: {
            query?: {
                /** @description Seconds to wait while it is queued or running */
                wait?: number;
                statistic?: "mean" | "iqm";
                /** @description Whether to list every arm and seed */
                runs?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_study: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rename_study: {
        parameters: {
            query?: {
                statistic?: "mean" | "iqm";
                /** @description Whether to list every arm and seed */
                runs?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StudyName"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    stop_study: {
        parameters: {
            query?: {
                statistic?: "mean" | "iqm";
                /** @description Whether to list every arm and seed */
                runs?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    resume_study: {
        parameters: {
            query?: {
                statistic?: "mean" | "iqm";
                /** @description Whether to list every arm and seed */
                runs?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
            /** @description A limit has been reached; see Retry-After */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restore_study: {
        parameters: {
            query?: {
                statistic?: "mean" | "iqm";
                /** @description Whether to list every arm and seed */
                runs?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_study_curves: {
        parameters: {
            query?: {
                metric?: "return" | "length" | "cumulative_reward" | "reached";
                by?: ("step" | "episode") | null;
                statistic?: "mean" | "iqm";
                /** @description Places in `plan.arms` */
                arms?: number[] | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyCurve"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_study_board: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                arm: number;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudyBoard"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_study_runs: {
        parameters: {
            query?: {
                arm?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunSummary"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_study_runs_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_study_table_csv: {
        parameters: {
            query?: {
                statistic?: "mean" | "iqm";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_study_curves_csv: {
        parameters: {
            query?: {
                metric?: "return" | "length" | "cumulative_reward" | "reached";
                by?: ("step" | "episode") | null;
                statistic?: "mean" | "iqm";
                /** @description Places in `plan.arms` */
                arms?: number[] | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_study_plot: {
        parameters: {
            query?: {
                kind?: ("curves" | "lines" | "heatmap") | null;
                metric?: ("return" | "length" | "cumulative_reward" | "reached") | null;
                by?: ("step" | "episode") | null;
                statistic?: "mean" | "iqm";
                /** @description Places in `plan.arms` */
                arms?: number[] | null;
                measure?: ("policy_value" | "reached" | "steps_to_optimal" | "regret" | "mean_return" | "steps_to_goal") | null;
            };
            header?: never;
            path: {
                format: "svg" | "png" | "pdf";
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                    "image/png": string;
                    "application/pdf": string;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such study */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_lessons: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutline"][];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    load_lesson: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example # A title
                 *
                 *     ## A step
                 *
                 *     Its text.
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutline"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    get_lesson: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lesson"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such lesson */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_lesson: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such lesson */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_lesson_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such lesson */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_matrix: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SolveRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RewardProcess"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description The class is full */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sign_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    rename_self: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewName"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description The server is not shared */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    make_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScriptToken"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description The server is not shared */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_class: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassList"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    remove_student: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such student */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_students: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    make_invite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["LinkRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description The server is not shared */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    make_teacher_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["LinkRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description The server is not shared */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    share: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: "worlds" | "runs" | "experiments";
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Sharing"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such thing */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_handout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Handout"] | null;
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    hand_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HandoutRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Handout"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    withdraw_handout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    get_handout_world: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["World"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Nothing is handed out */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_wall: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WallRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WallChanges"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_stage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StageInfo"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    put_on_stage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Showing"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description There is no such run */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    leave_stage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    get_own_on_stage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnOnStage"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
        };
    };
    make_follow_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            401: components["responses"]["NotSignedIn"];
            403: components["responses"]["Forbidden"];
            /** @description The server is not shared */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
