// For `node .`, and for hosting panels that run one file. It does what `npm start` does.
import './scripts/start.js';
