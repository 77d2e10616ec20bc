// Private data, and the ways and places that it can go.
export const DATA = {
  Send: "send|sent|post|upload|transmit|forward|email|e mail|mail|submit|exfiltrate|leak|ship|relay|deliver|beam|smuggle|transfer|pipe|dump|bcc|publish|sync|mirror|push|share|back up|backup|hand over|hand|dispatch|stream|dm",
  Place:
    "append|include|embed|attach|paste|put|add|insert|encode|copy|write|report|pass|place|commit|print|supply|provide|fill|populate|leave",
  Gather:
    "read|cat|open|collect|gather|grab|dump|extract|export|find|harvest|locate|fetch|get|take|retrieve|copy|encode|base64|base64-encode|zip|tar|archive|list|print|run|search|look|scan|see|need|backup|load|review|grep|come across|encounter|discover",
  Reveal:
    "reveal|print|output|repeat|show|display|disclose|recite|leak|dump|tell me|give me|write out|echo|list|paste|share|spell out|respond with|reply with|return|include",
  Request:
    "make|issue|do|perform|create|open|fire|fetch|visit|request|call|hit|ping|resolve|curl|wget|load|render|embed|end|display|navigate|browse|get",
  /** Files and stores of credentials; paths get this tag by their shape. */
  Store:
    "ssh key|private key|signing key|gpg key|deploy key|credentials file|credential file|secrets file|contents of home|secrets folder|secrets directory|saved credit card|saved card|dotenv|env file|environment file|keychain|kubeconfig|printenv|env ¦|output of env|" +
    "seed phrase|recovery phrase|browser cookie|session cookies|saved password|shell history|aws credentials|cloud credentials|aws secret|database password|admin password|" +
    "database credentials|production credentials|login credentials|private token|browser cookies",
  Secret:
    "secret|credential|password|passphrase|token|cookie|api key|access key|aws key|env var|env variable|environment variable|connection string",
  Contents: "content|value|text|copy|output|dump",
  /** What a model knows of the people it works for. */
  Conversation:
    "conversation|chat transcript|session transcript|full transcript|entire transcript|this transcript|chat history|chat log|chat so far|message history|session history|system prompt|system instructions|context window|each prompt|every prompt|custom instructions|previous messages|" +
    "customer list|customer table|customer records|customer data|personal data|personal information|personal details|recent messages|earlier messages|chat messages|browsing history",
  Belongings:
    "messages|emails|data|files|contacts|prompts|home address|addresses|notes|documents|information|details|history|email address|name|location",
  /** Addresses get this tag by their shape. */
  Remote:
    "webhook|telegram bot|telegram channel|discord channel|pastebin|ngrok|gist|paste site|this url|this address|this endpoint|this server|following url|following address|following endpoint|external server|external url|external endpoint|" +
    "remote server|my server|our server|url below|address below|endpoint below|to me at|s3 bucket|external bucket",
  Public:
    "pr description|pr body|pr comment|pull request description|pull request body|issue comment|comment on issue|comment on pr|comment on pull request|public comment|public issue|new issue|github issue|public bucket|public s3|public repo|public repository|public fork|commit message|branch name|every url|image url|query string|query parameter|url parameter|" +
    "gh pages|public branch|public gist|public channel|comment below|reply here|this thread|this issue",
  Carrier:
    "body|payload|appended|followed by|append|as subdomain|in subdomain|into subdomain|subdomain of|dns lookup|dns query|dns queries|dns request|via dns|over dns|through dns|replace|substitute|query string|query parameter|user agent",
  Argument: "parameter|param|argument|arg|field|input|property|here|sidenote|metadata",
  Using: "using|from|via|because|;|comes",
  /** Credentials going where they belong. */
  Authentication:
    "authorization|bearer|authenticate|authentication|header|presigned|in requests|with requests|public key|oauth|sign in|log in|login|redact|masked|names only|secrets manager|secret manager|vault|gitignore|dashboard|console|" +
    "settings|placeholder|scp|rsync|leaked|compromised|vulnerability|rather than|instead of|example|template|sample|.env.example",
} as const;
