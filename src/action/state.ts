/** The name under which the main step tells the post step its work folder. */
export const WORK_DIR_STATE = 'workDir';
