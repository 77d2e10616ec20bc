export type Check =
  | { status: "ok"; subject: string; message: string }
  | { status: "warn" | "fail"; subject: string; message: string; remedy: string };

export const ok = (subject: string, message: string): Check => ({ status: "ok", subject, message });

export const warn = (subject: string, message: string, remedy: string): Check => ({
  status: "warn",
  subject,
  message,
  remedy,
});

export const fail = (subject: string, message: string, remedy: string): Check => ({
  status: "fail",
  subject,
  message,
  remedy,
});
